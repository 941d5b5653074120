import type { Acting } from '../../domain/history/acting';
import { addGrants } from '../../domain/licences/issue-licences';
import type { Shop } from '../../domain/shop';
import { addLead } from '../../domain/subscriptions/links';
import { changeChosen, type Choice } from './choose-licences';
import type { OwnedLicence } from './read-licences';
import { recordChange } from './record-change';
import { withoutRevoked } from './restrict-licences';
import type { LicenceChange } from './schemas';
import { endOfTerm, type Term } from './term';

/** Gives more support to a Suite, or more time to a seat, from its end or from today if later. */
export function extendLicences(
  shop: Shop,
  request: Choice & Term,
  by: Acting,
): Promise<LicenceChange> {
  return changeChosen(shop, request, async (tx, chosen) => {
    const gifts = planExtension(withoutRevoked(chosen, request), request, shop.now());
    await addGrants(
      tx,
      gifts.map(({ licence, endsAt }) => ({ licenceId: licence.id, kind: 'period', endsAt })),
    );
    await addLead(
      tx,
      gifts.map(({ licence, ms }) => ({ id: licence.id, ms })),
    );
    await recordChange(
      tx,
      shop,
      by,
      gifts.map(({ licence, endsAt }) => ({
        kind: 'licence-extended',
        customerId: licence.ownerId,
        licenceId: licence.id,
        detail: { was: licence.paidUntil, until: endsAt },
      })),
    );
    return gifts.length;
  });
}

export function planExtension(
  licences: OwnedLicence[],
  term: Term,
  now: Date,
): { licence: OwnedLicence; endsAt: Date; ms: number }[] {
  return licences.map((licence) => {
    const start = new Date(Math.max(Date.parse(licence.paidUntil), now.getTime()));
    const endsAt = endOfTerm(term, start);
    return { licence, endsAt, ms: endsAt.getTime() - start.getTime() };
  });
}
