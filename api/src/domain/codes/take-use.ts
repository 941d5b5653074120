import { reservedMinutes } from '@aerodeck/shared-domain/codes';
import type { Transaction } from 'kysely';
import { lockName } from '../../platform/database/take-turns';
import { conflict } from '../../platform/http/problem';
import type { Tables } from '../schema/tables';
import { countUses } from './count-uses';
import { otherOrdersOf, refuseCode, type Claim } from './offer-code';

/**
 * Throws unless the order, which this transaction has just stored, may have its use. The lock is
 * held until the commit, so of two buyers who race, the second counts the first.
 */
export async function takeUse(
  tx: Transaction<Tables>,
  { code, use, firstOrderId }: Claim,
  orderId: string,
): Promise<void> {
  if (code.useLimit === null && !firstOrderId) return;
  await lockName(tx, `code ${code.code}`);
  const ofCart = await otherOrdersOf(tx, code.code, use, orderId);
  if (firstOrderId && ofCart.some(({ id }) => id !== firstOrderId)) {
    throw conflict('being-paid', 'The second payment of this cart has been started elsewhere.');
  }
  if (code.useLimit === null || ofCart.length > 0) return;
  const { uses, reserved } = await countUses(tx, code.code, use);
  if (uses >= code.useLimit) throw refuseCode(code, 'used-up');
  if (uses + reserved < code.useLimit) return;
  const detail = `The code ${code.code} is used up, unless someone who is paying with it now gives up. Try again in ${reservedMinutes} minutes, or order without it.`;
  throw conflict('code-used-up', detail);
}
