import type { Acting } from '../../domain/history/acting';
import { setRestriction } from '../../domain/licences/derive-licences';
import { shutOut } from '../../domain/licences/devices';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { unlinkLicences } from '../../domain/subscriptions/links';
import { conflict } from '../../platform/http/problem';
import { changeChosen, type Choice } from './choose-licences';
import type { OwnedLicence } from './read-licences';
import { recordChange } from './record-change';
import type { LicenceChange, OperatorLicence } from './schemas';

type Restriction = OperatorLicence['restriction'];

/** Suspends, revokes or, with `null`, restores. No event from Paddle writes the restriction. */
export function restrictLicences(
  shop: Shop,
  choice: Choice,
  restriction: Restriction,
  by: Acting,
): Promise<LicenceChange> {
  return changeChosen(shop, choice, async (tx, chosen) => {
    const open = restriction === 'revoked' ? chosen : withoutRevoked(chosen, choice);
    const changing = open.filter((licence) => licence.restriction !== restriction);
    const ids = changing.map(({ id }) => id);
    if (restriction === 'revoked') await revoke(tx, ids, shop.now());
    else await setRestriction(tx, ids, restriction);

    const kind = `licence-${restriction ?? 'restored'}`;
    const done = changing.map(({ id, ownerId }) => ({ kind, customerId: ownerId, licenceId: id }));
    await recordChange(tx, shop, by, done);
    return ids.length;
  });
}

/** Revoked licences of an order are passed over. Naming one by its key is a mistake. */
export function withoutRevoked(chosen: OwnedLicence[], { keys }: Choice): OwnedLicence[] {
  const open = chosen.filter(({ status }) => status !== 'revoked');
  const revoked = chosen.find(({ status }) => status === 'revoked');
  if (revoked && (keys || open.length === 0)) {
    throw conflict('licence-revoked', `${revoked.key} is revoked for good. Issue a new licence.`);
  }
  return open;
}

export async function revoke(tx: Locked, ids: readonly string[], now: Date): Promise<void> {
  await setRestriction(tx, ids, 'revoked');
  await unlinkLicences(tx, ids, now);
  await shutOut(tx, ids);
}
