import type { Acting } from '../../domain/history/acting';
import type { Shop } from '../../domain/shop';
import { badRequest, conflict, ProblemError } from '../../platform/http/problem';
import { waitAtMost } from '../../platform/jobs/wait-at-most';
import { withPaymentLock } from '../../workflows/lock-payment';
import { findItem, type ListName } from './backlog';
import { recordChange } from './record-change';
import { remedies, type Action } from './remedies';

export interface Resolution {
  list: ListName;
  id: string;
  action: Action;
}

const jobs: Partial<Record<ListName, Parameters<Shop['jobs']['run']>[0]>> = {
  'failed-events': 'events',
  'stuck-subscriptions': 'subscriptions',
  'failed-mail': 'mail',
};

/** Takes an item off a backlog list, or says why it is still there. */
export async function resolveItem(shop: Shop, wanted: Resolution, by: Acting): Promise<Resolution> {
  const { list, id, action } = wanted;
  const remedy = remedies[list][action];
  if (!remedy) {
    const offered = Object.keys(remedies[list]).join(' or ');
    const detail = offered
      ? `You can only ${offered} the items of ${list}.`
      : 'An invoice leaves the list when it is paid, or cancelled on its customer’s page.';
    throw badRequest('bad-action', detail);
  }
  const listed = (await findItem(shop.db, list, id)) as Record<string, string | null> | undefined;
  const concern = {
    paymentId: listed?.transactionId,
    subscriptionId: list === 'stuck-subscriptions' ? listed?.id : undefined,
    email: listed?.email ?? listed?.recipient,
  };
  await withPaymentLock(shop.db, concern, async (tx) => {
    const item = await findItem(tx, list, id);
    if (!item) throw new ProblemError(404, 'not-found', `${id} is not among the ${list}.`);
    await recordChange(tx, shop, by, [await remedy(tx, item, shop)]);
  });
  const job = action === 'retry' && jobs[list];
  if (job) {
    await waitAtMost(30_000, shop.jobs.run(job));
    const item = await findItem(shop.db, list, id);
    if (item) throw conflict('still-failing', `${id} is still failing: ${String(item.error)}`);
  }
  if (list === 'stuck-subscriptions' && !job) {
    await waitAtMost(5000, shop.jobs.run('subscriptions'));
  }
  return { list, id, action };
}
