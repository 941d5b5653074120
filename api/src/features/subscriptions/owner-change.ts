import { setTimeout as sleep } from 'node:timers/promises';
import { recordHistory } from '../../domain/history/record-history';
import { inLedger } from '../../domain/schema/ledger';
import type { Shop } from '../../domain/shop';
import { requestSync } from '../../domain/subscriptions/links';
import { readMembers, type Member } from '../../domain/subscriptions/plan-items';
import { hasPendingSeats } from '../../domain/subscriptions/seat-changes';
import { anyOf, secondsFromNow } from '../../platform/database/sql';
import { notFound } from '../../platform/http/problem';
import { waitAtMost } from '../../platform/jobs/wait-at-most';
import type { PaddleSubscription } from '../../vendors/paddle/entities';
import { PaddleUnavailable } from '../../vendors/paddle/errors';
import { renewOnly, storeAnswer, withLease } from './at-paddle';
import { explainRefusal, refuse } from './refusals';

/** A subscription as Paddle has it at this moment, with the licences in it. */
export interface Current {
  owner: string;
  atPaddle: PaddleSubscription;
  members: Member[];
}

export async function checkOwner({ db }: Shop, owner: string, id: string): Promise<void> {
  const owned = await db
    .selectFrom('subscriptions')
    .select('id')
    .where('id', '=', id)
    .where('ownerEmail', '=', owner)
    .executeTakeFirst();
  if (!owned) throw notFound('subscription');
}

export async function readCurrent(shop: Shop, owner: string, id: string): Promise<Current> {
  const atPaddle = await storeAnswer(shop, shop.paddle.subscription(id));
  return { owner, atPaddle, members: await readMembers(shop.db, id) };
}

/** Runs a change that the owner is waiting for: alone, and on up-to-date facts. */
export async function changeAsOwner<Result>(
  shop: Shop,
  owner: string,
  id: string,
  change: (current: Current) => Promise<Result>,
): Promise<Result> {
  await checkOwner(shop, owner, id);
  await waitAtMost(5000, shop.jobs.run('recovery'));
  try {
    for (let waitedMs = 0; waitedMs < 10_000; waitedMs += 100) {
      const done = await withLease(shop, id, async () =>
        change(await readCurrent(shop, owner, id)),
      );
      if (done) return done.result;
      await sleep(100);
    }
    throw refuse('change-in-progress');
  } catch (error) {
    // A call that timed out may still land, so the job must not look too soon.
    if (error instanceof PaddleUnavailable) {
      await shop.db
        .updateTable('subscriptions')
        .set({ syncAt: secondsFromNow(30) })
        .where('id', '=', id)
        .execute();
    }
    throw explainRefusal(error);
  }
}

/** Refuses a change of items that Paddle, or a payment still on its way, would not allow. */
export async function checkChangeable(
  shop: Shop,
  { id, status }: PaddleSubscription,
): Promise<void> {
  if (status === 'cancelled') throw refuse('subscription-cancelled');
  if (status === 'past-due') throw refuse('payment-overdue');
  if (status === 'paused') throw refuse('subscription-paused');
  if (await hasPendingSeats(shop.db, id)) throw refuse('change-in-progress');
}

/**
 * Makes these members the ones that renew. Paddle goes first, so that its refusal changes nothing
 * here. Should the process die in between, the job brings Paddle back to the links.
 */
export async function chooseRenewing(
  shop: Shop,
  { owner, atPaddle, members }: Current,
  chosen: readonly Member[],
): Promise<void> {
  await requestSync(shop.db, [atPaddle.id]);
  await renewOnly(shop, atPaddle, chosen);

  const at = shop.now();
  const wanted = new Set(chosen);
  const changed = members.filter((member) => member.renewing !== wanted.has(member));
  await inLedger(shop.db, async (ledger) => {
    for (const resume of [true, false]) {
      const ids = changed.filter(({ renewing }) => renewing !== resume).map((one) => one.licenceId);
      await ledger
        .updateTable('links')
        .set(resume ? { state: 'renewing', leftAt: null } : { state: 'stopped', leftAt: at })
        .where('subscriptionId', '=', atPaddle.id)
        .where('licenceId', '=', anyOf(ids))
        .where('state', '<>', 'ended')
        .execute();
    }
    await recordHistory(
      ledger,
      changed.map(({ licenceId, renewing }) => ({
        at,
        kind: renewing ? 'renewal-stopped' : 'renewal-resumed',
        actor: 'customer',
        email: owner,
        subscriptionId: atPaddle.id,
        licenceId,
      })),
    );
  });
}
