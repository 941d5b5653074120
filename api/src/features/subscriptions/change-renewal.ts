import type { RenewalPreview, RenewalRequest } from '@aerodeck/shared-domain';
import { recordHistory } from '../../domain/history/record-history';
import { selectRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { setStoppedForHold } from '../../domain/subscriptions/held-subscriptions';
import { readMembers, type Member } from '../../domain/subscriptions/plan-items';
import { notFound } from '../../platform/http/problem';
import { renewOnly, storeAnswer } from './at-paddle';
import { describeRenewal } from './describe-renewal';
import {
  changeAsOwner,
  checkChangeable,
  checkNoInvoice,
  chooseRenewing,
  readCurrent,
  type Current,
} from './owner-change';
import { refuse } from './refusals';

const choices = { stop: leftAfterStop, resume: chosenByResume };

export async function previewRenewal(
  shop: Shop,
  id: string,
  { action, licenceIds }: { action: keyof typeof choices; licenceIds?: string[] },
): Promise<RenewalPreview> {
  const current = await readCurrent(shop, id);
  return describeRenewal(shop, current, action, await choices[action](shop, current, licenceIds));
}

/** The members that renew afterwards, if that still has the consequences that the owner saw. */
async function chooseAsShown(
  shop: Shop,
  current: Current,
  action: keyof typeof choices,
  { licenceIds, fingerprint }: RenewalRequest,
): Promise<Member[]> {
  const chosen = await choices[action](shop, current, licenceIds);
  if (fingerprint === undefined) return chosen;
  const preview = await describeRenewal(shop, current, action, chosen);
  if (preview.fingerprint !== fingerprint) throw refuse('plan-changed');
  return chosen;
}

/** Stops the whole subscription, or some licences in it, at the end of the paid period. */
export function stopRenewal(shop: Shop, id: string, request: RenewalRequest): Promise<void> {
  return changeAsOwner(shop, id, async (current) => {
    const remaining = await chooseAsShown(shop, current, 'stop', request);
    if (request.licenceIds) return chooseRenewing(shop, current, remaining);
    await setStoppedForHold(shop.db, id, false);
    // The links stay, so that resuming brings back exactly the licences that were renewing.
    await renewOnly(shop, current.atPaddle, []);
    if (!current.atPaddle.endsAt) await recordAsked(shop, id, 'subscription-stopped');
  });
}

/** Paddle's own entry about the change cannot say who asked for it. */
async function recordAsked({ db, now }: Shop, id: string, kind: string): Promise<void> {
  const { ownerId } = await selectRows(db, 'subscriptions', { id }).executeTakeFirstOrThrow();
  const entry = { at: now(), kind, customerId: ownerId, subscriptionId: id };
  await recordHistory(db, [{ ...entry, actor: 'customer' }]);
}

async function leftAfterStop(
  shop: Shop,
  current: Current,
  licenceIds?: string[],
): Promise<Member[]> {
  await checkNoInvoice(shop, current.atPaddle.id);
  if (!licenceIds) return [];
  const named = await findMembers(shop, current, licenceIds);
  const remaining = current.members.filter((member) => member.renewing && !named.has(member));
  if (remaining.length > 0) await checkChangeable(shop, current.atPaddle);
  return remaining;
}

export function resumeRenewal(shop: Shop, id: string, request: RenewalRequest): Promise<void> {
  return changeAsOwner(shop, id, async (current) => {
    const chosen = await chooseAsShown(shop, current, 'resume', request);
    if (!current.atPaddle.endsAt) return chooseRenewing(shop, current, chosen);

    // The others are stopped first, or a failure after undoing the cancellation would renew them.
    const ids = new Set(chosen.map(({ licenceId }) => licenceId));
    const isChosen = ({ licenceId }: Member): boolean => ids.has(licenceId);
    const renewing = chosen.filter((member) => member.renewing);
    await chooseRenewing(shop, current, renewing);
    const running = await storeAnswer(shop, shop.paddle.subscriptions.undoCancel(id));
    await recordAsked(shop, id, 'subscription-resumed');
    const left = await readMembers(shop.db, id);
    await chooseRenewing(shop, { atPaddle: running, members: left }, left.filter(isChosen));
  });
}

async function chosenByResume(
  shop: Shop,
  current: Current,
  licenceIds?: string[],
): Promise<Member[]> {
  const { atPaddle, members } = current;
  await checkChangeable(shop, atPaddle);
  const renewing = members.filter((member) => member.renewing);
  let chosen = renewing.length > 0 ? renewing : members;
  if (licenceIds) {
    const named = await findMembers(shop, current, licenceIds);
    if (named.size < licenceIds.length) throw refuse('renewal-missed');
    chosen = members.filter((member) => named.has(member) || (member.renewing && !atPaddle.endsAt));
  }
  if (chosen.length === 0) throw refuse('renewal-missed');
  return chosen;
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
