import { inLedger } from '../../domain/schema/ledger';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { badRequest, conflict, ProblemError } from '../../platform/http/problem';
import { waitAtMost } from '../../platform/jobs/wait-at-most';
import { recordChange } from './record-change';
import { remedies, remedyFor, type Action, type ListName } from './remedies';

export interface Resolution {
  list: ListName;
  id: string;
  action: Action;
}

interface Retry {
  job: 'events' | 'subscriptions' | 'mail';
  /** Each job clears the error when it succeeds. */
  lastError(db: Db, id: string): Promise<{ error: string | null } | undefined>;
}

const retries: Partial<Record<ListName, Retry>> = {
  'failed-events': {
    job: 'events',
    lastError: (db, id) =>
      db.selectFrom('events').select('lastError as error').where('id', '=', id).executeTakeFirst(),
  },
  'stuck-subscriptions': {
    job: 'subscriptions',
    lastError: (db, id) =>
      db
        .selectFrom('subscriptions')
        .select('syncError as error')
        .where('id', '=', id)
        .executeTakeFirst(),
  },
  'failed-mail': {
    job: 'mail',
    lastError: (db, id) =>
      db.selectFrom('outbox').select('lastError as error').where('id', '=', id).executeTakeFirst(),
  },
};

/** Takes an item off a backlog list, or says why it is still there. */
export async function resolveItem(
  shop: Shop,
  wanted: Resolution,
  reason: string,
): Promise<Resolution> {
  const { list, id, action } = wanted;
  const remedy = remedyFor(list, action);
  if (!remedy) {
    const offered = Object.keys(remedies[list]).join(' or ');
    throw badRequest('bad-action', `You can only ${offered} the items of ${list}.`);
  }
  await inLedger(shop.db, async (ledger) => {
    const change = await remedy(ledger, shop, id);
    if (!change) throw new ProblemError(404, 'not-found', `${id} is not among the ${list}.`);
    await recordChange(ledger, shop, reason, [change]);
  });

  const retry = action === 'retry' && retries[list];
  if (retry) {
    await waitAtMost(30_000, shop.jobs.run(retry.job));
    const { error } = (await retry.lastError(shop.db, id)) ?? {};
    if (error) throw conflict('still-failing', `${id} is still failing: ${error}`);
  }
  return { list, id, action };
}
