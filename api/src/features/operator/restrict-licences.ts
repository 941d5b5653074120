import { deriveLicences } from '../../domain/licences/derive-licences';
import { shutOut } from '../../domain/licences/shut-out';
import { inLedger, type Ledger } from '../../domain/schema/ledger';
import type { Shop } from '../../domain/shop';
import { unlinkLicences } from '../../domain/subscriptions/links';
import { anyOf } from '../../platform/database/sql';
import { conflict } from '../../platform/http/problem';
import { chooseLicences, type Choice } from './choose-licences';
import { hasId, readLicences } from './read-licences';
import { recordChange } from './record-change';
import type { LicenceChange, OperatorLicence } from './schemas';

type Restriction = OperatorLicence['restriction'];

/** Suspends, revokes or, with `null`, restores. No event from Paddle writes the restriction. */
export function restrictLicences(
  shop: Shop,
  choice: Choice,
  restriction: Restriction,
  reason: string,
): Promise<LicenceChange> {
  return inLedger(shop.db, async (ledger) => {
    const chosen = await chooseLicences(ledger, shop, choice);
    const open = restriction === 'revoked' ? chosen : withoutRevoked(chosen, choice);
    const changing = open.filter((licence) => licence.restriction !== restriction);
    const ids = changing.map(({ id }) => id);
    if (restriction === 'revoked') await revoke(ledger, ids, shop.now());
    else await setRestriction(ledger, ids, restriction);

    const kind = `licence-${restriction ?? 'restored'}`;
    await recordChange(
      ledger,
      shop,
      reason,
      changing.map(({ id, owner }) => ({ kind, email: owner, licenceId: id })),
    );
    const licences = await readLicences(ledger, shop, hasId(chosen.map(({ id }) => id)));
    return { changed: ids.length, licences };
  });
}

/** Revoked licences of an order are passed over. Naming one by its key is a mistake. */
export function withoutRevoked(chosen: OperatorLicence[], { keys }: Choice): OperatorLicence[] {
  const open = chosen.filter(({ status }) => status !== 'revoked');
  const revoked = chosen.find(({ status }) => status === 'revoked');
  if (revoked && (keys || open.length === 0)) {
    throw conflict('licence-revoked', `${revoked.key} is revoked for good. Issue a new licence.`);
  }
  return open;
}

export async function revoke(ledger: Ledger, ids: readonly string[], now: Date): Promise<void> {
  await setRestriction(ledger, ids, 'revoked');
  await unlinkLicences(ledger, ids, now);
  await shutOut(ledger, ids);
}

async function setRestriction(
  ledger: Ledger,
  ids: readonly string[],
  restriction: Restriction,
): Promise<void> {
  await ledger.updateTable('licences').set({ restriction }).where('id', '=', anyOf(ids)).execute();
  await deriveLicences(ledger, ids);
}
