import type { RenewalRequest } from '@aerodeck/shared-domain';
import { selectRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { setStoppedForHold } from '../../domain/subscriptions/held-subscriptions';
import { readMembers, type Member } from '../../domain/subscriptions/plan-items';
import { notFound } from '../../platform/http/problem';
import { renewOnly, storeAnswer } from './at-paddle';
import { changeAsOwner, checkChangeable, chooseRenewing, type Current } from './owner-change';
import { refuse } from './refusals';

/** Stops the whole subscription, or some licences in it, at the end of the paid period. */
export function stopRenewal(shop: Shop, id: string, { licenceIds }: RenewalRequest): Promise<void> {
  return changeAsOwner(shop, id, async (current) => {
    // The links stay, so that resuming brings back exactly the licences that were renewing.
    if (!licenceIds) {
      await setStoppedForHold(shop.db, id, false);
      return renewOnly(shop, current.atPaddle, []);
    }
    const named = await findMembers(shop, current, licenceIds);
    const remaining = current.members.filter((member) => member.renewing && !named.has(member));
    if (remaining.length > 0) await checkChangeable(shop, current.atPaddle);
    await chooseRenewing(shop, current, remaining);
  });
}

export function resumeRenewal(
  shop: Shop,
  id: string,
  { licenceIds }: RenewalRequest,
): Promise<void> {
  return changeAsOwner(shop, id, async (current) => {
    const { atPaddle, members } = current;
    await checkChangeable(shop, atPaddle);
    const renewing = members.filter((member) => member.renewing);
    let chosen = renewing.length > 0 ? renewing : members;
    if (licenceIds) {
      const named = await findMembers(shop, current, licenceIds);
      if (named.size < licenceIds.length) throw refuse('renewal-missed');
      chosen = members.filter(
        (member) => named.has(member) || (member.renewing && !atPaddle.endsAt),
      );
    }
    if (chosen.length === 0) throw refuse('renewal-missed');

    if (!atPaddle.endsAt) return chooseRenewing(shop, current, chosen);

    // The others are stopped first, or a failure after undoing the cancellation would renew them.
    const ids = new Set(chosen.map(({ licenceId }) => licenceId));
    const isChosen = ({ licenceId }: Member): boolean => ids.has(licenceId);
    await chooseRenewing(shop, current, renewing.filter(isChosen));
    const running = await storeAnswer(shop, shop.paddle.undoCancel(id));
    const left = await readMembers(shop.db, id);
    await chooseRenewing(shop, { atPaddle: running, members: left }, left.filter(isChosen));
  });
}

/** The members among the licences. One that was never in the subscription, or has left, is a 404. */
async function findMembers(
  { db }: Shop,
  { atPaddle, members }: Current,
  licenceIds: string[],
): Promise<Set<Member>> {
  const named = selectRows(db, 'links', { subscriptionId: atPaddle.id, licenceId: licenceIds });
  const links = await named.where('state', '<>', 'ended').execute();
  if (links.length < licenceIds.length) throw notFound('licence');
  const ids = new Set(licenceIds);
  return new Set(members.filter(({ licenceId }) => ids.has(licenceId)));
}
