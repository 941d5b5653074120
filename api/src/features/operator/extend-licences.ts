import { sql } from 'kysely';
import { addGrants } from '../../domain/licences/issue-licences';
import { inLedger } from '../../domain/schema/ledger';
import type { Shop } from '../../domain/shop';
import { chooseLicences, type Choice } from './choose-licences';
import { hasId, readLicences } from './read-licences';
import { recordChange } from './record-change';
import { withoutRevoked } from './restrict-licences';
import type { LicenceChange } from './schemas';
import { endOfTerm, type Term } from './term';

/** Gives more support to a Suite, or more time to a seat, from its end or from today if later. */
export function extendLicences(
  shop: Shop,
  request: Choice & Term,
  reason: string,
): Promise<LicenceChange> {
  return inLedger(shop.db, async (ledger) => {
    const chosen = await chooseLicences(ledger, shop, request);
    const now = shop.now().getTime();
    const gifts = withoutRevoked(chosen, request).map((licence) => {
      const start = new Date(Math.max(Date.parse(licence.paidUntil), now));
      const endsAt = endOfTerm(request, start);
      return { licence, endsAt, ms: endsAt.getTime() - start.getTime() };
    });
    await addGrants(
      ledger,
      gifts.map(({ licence, endsAt }) => ({ licenceId: licence.id, kind: 'period', endsAt })),
    );
    // Without this lead, the next renewal would sell the customer the days that were a gift.
    const leads = gifts.map(({ licence, ms }) => ({ id: licence.id, ms }));
    await sql`
      update links set lead_ms = lead_ms + gift.ms
      from json_to_recordset(${JSON.stringify(leads)}) as gift (id uuid, ms bigint)
      where licence_id = gift.id and state <> 'ended'
    `.execute(ledger);

    await recordChange(
      ledger,
      shop,
      reason,
      gifts.map(({ licence, endsAt }) => ({
        kind: 'licence-extended',
        email: licence.owner,
        licenceId: licence.id,
        detail: { was: licence.paidUntil, until: endsAt },
      })),
    );
    const licences = await readLicences(ledger, shop, hasId(chosen.map(({ id }) => id)));
    return { changed: gifts.length, licences };
  });
}
