import { storedAddress } from '@aerodeck/shared-domain/readers';
import { emailOf } from '../../domain/customers/customers';
import { leftAddresses } from '../../domain/customers/left-addresses';
import { recordHistory } from '../../domain/history/record-history';
import { selectRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { PaddleRefusal } from '../../vendors/paddle/errors';

/** Has Paddle send its receipts and pay links to the owner's present address, not to one they left. */
export async function readdressPayer(shop: Shop, subscriptionId: string): Promise<void> {
  const { ownerId, email } = await selectRows(shop.db, 'subscriptions', { id: subscriptionId })
    .select(emailOf('ownerId').as('email'))
    .executeTakeFirstOrThrow();
  if (!ownerId) return;
  const left = await leftAddresses(shop.db, ownerId);
  if (left.length === 0) return;
  try {
    const payer = await shop.paddle.subscriptions.payer(subscriptionId);
    if (left.includes(storedAddress(payer.email))) await shop.paddle.setAddress(payer.id, email);
  } catch (error) {
    // Paddle has one customer for an address and merges none. That must not hold up the items.
    if (!(error instanceof PaddleRefusal)) throw error;
    const entry = { kind: 'paddle-kept-address', customerId: ownerId, subscriptionId };
    const noted = await selectRows(shop.db, 'history', entry).executeTakeFirst();
    if (noted) return;
    await recordHistory(shop.db, [
      { ...entry, at: shop.now(), actor: 'paddle', reason: error.message },
    ]);
  }
}
