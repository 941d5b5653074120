import { sql, type Insertable } from 'kysely';
import { anyOf, secondsFromNow } from '../../platform/database/sql';
import { insertAll } from '../schema/insert-all';
import type { Ledger } from '../schema/ledger';
import type { Db, Tables } from '../schema/tables';

/** For a query that joins `links` and `subscriptions`: the present period is paid for the link. */
export const isPaidUp = sql<boolean>`coalesce(
  links.paid_through > subscriptions.period_starts_at + interval '1 day', false
)`;

/** A stopped licence stays in its subscription, and can be resumed, until a renewal passes it by. */
export const isInSubscription = sql<boolean>`(
  links.state = 'renewing' or (links.state = 'stopped' and ${isPaidUp})
)`;

/** Has the job make Paddle's items equal the links of these subscriptions. */
export async function requestSync(db: Db, subscriptionIds: readonly string[]): Promise<void> {
  await db
    .updateTable('subscriptions')
    .set((eb) => ({ syncAt: secondsFromNow(0), syncRequests: eb('syncRequests', '+', 1) }))
    .where('id', '=', anyOf(subscriptionIds))
    .execute();
}

/**
 * Takes licences out of their subscriptions for good, as a transfer or a revocation does. They run
 * to their paid date. The job then lowers Paddle's quantity, or cancels when none is left.
 */
export async function unlinkLicences(
  ledger: Ledger,
  licenceIds: readonly string[],
  now: Date,
): Promise<void> {
  const ended = await ledger
    .updateTable('links')
    .set({ state: 'ended', leftAt: sql`coalesce(left_at, ${now})` })
    .where('licenceId', '=', anyOf(licenceIds))
    .where('state', '<>', 'ended')
    .returning('subscriptionId')
    .execute();
  if (ended.length === 0) return;
  await requestSync(ledger, [...new Set(ended.map(({ subscriptionId }) => subscriptionId))]);
}

/** Unlinks those of the licences that are revoked, so that nobody is billed for one. */
export async function unlinkRevoked(
  ledger: Ledger,
  licenceIds: readonly string[],
  now: Date,
): Promise<void> {
  const revoked = await ledger
    .selectFrom('licences')
    .select('id')
    .where('id', '=', anyOf(licenceIds))
    .where('standing', '=', 'revoked')
    .execute();
  const ids = revoked.map(({ id }) => id);
  await unlinkLicences(ledger, ids, now);
}

/** Has a subscription renew licences, in place of any that did before. */
export async function linkLicences(
  ledger: Ledger,
  links: readonly Insertable<Tables['links']>[],
  now: Date,
): Promise<void> {
  const ids = links.map(({ licenceId }) => licenceId);
  await unlinkLicences(ledger, ids, now);
  await insertAll(ledger, 'links', links);
}

/** Moves a trainer's seats to another tier. The old price is remembered for late renewals. */
export async function repriceLinks(
  ledger: Ledger,
  subscriptionId: string,
  { product, priceId, unitAmount }: { product: string; priceId: string; unitAmount: number },
): Promise<void> {
  await ledger
    .updateTable('links')
    .from('licences')
    .set({
      priceId,
      unitAmount,
      formerPriceIds: sql`array_append(array_remove(former_price_ids, price_id), price_id)`,
    })
    .whereRef('licences.id', '=', 'links.licenceId')
    .where('subscriptionId', '=', subscriptionId)
    .where('product', '=', product)
    .where('priceId', '<>', priceId)
    .execute();
}
