import { sql, type Insertable, type RawBuilder } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import { insertAll, type Row } from '../schema/rows';
import type { SwitchGroup } from '../schema/subscription-tables';
import type { Locked, Tables } from '../schema/tables';
import { requestSync } from './sync-queue';

/** For a query that joins `links` and `subscriptions`: the present period is paid for the link. */
export const isPaidUp = sql<boolean>`coalesce(
  links.paid_through > subscriptions.period_starts_at + interval '24 hours', false
)`;

/** A stopped licence stays in its subscription, and can be resumed, until a renewal passes it by. */
export const isInSubscription = sql<boolean>`(
  links.state = 'renewing' or (links.state = 'stopped' and ${isPaidUp})
)`;

/**
 * Takes licences out of their subscriptions for good, as a transfer or a revocation does. They run
 * to their paid date. The job then lowers Paddle's quantity, or cancels when none is left.
 */
export async function endLinks(tx: Locked, which: RawBuilder<boolean>, now: Date): Promise<number> {
  const ended = await tx
    .updateTable('links')
    .set({ state: 'ended', leftAt: sql`coalesce(left_at, ${now})` })
    .where(which)
    .where('state', '<>', 'ended')
    .returning('subscriptionId')
    .execute();
  const subscriptionIds = new Set(ended.map(({ subscriptionId }) => subscriptionId));
  if (ended.length > 0) await requestSync(tx, [...subscriptionIds]);
  return ended.length;
}

export async function unlinkLicences(tx: Locked, ids: readonly string[], now: Date): Promise<void> {
  await endLinks(tx, sql`licence_id = ${anyOf(ids)}`, now);
}

/** Unlinks those of the licences that are revoked, so that nobody is billed for one. */
export async function unlinkRevoked(tx: Locked, ids: readonly string[], now: Date): Promise<void> {
  const revoked = sql`select id from licences where id = ${anyOf(ids)} and standing = 'revoked'`;
  await endLinks(tx, sql`licence_id = any(array(${revoked}))`, now);
}

/** Has a subscription renew licences, in place of any that did before. */
export async function linkLicences(
  tx: Locked,
  links: readonly Insertable<Tables['links']>[],
  now: Date,
): Promise<void> {
  const ids = links.map(({ licenceId }) => licenceId);
  await unlinkLicences(tx, ids, now);
  await insertAll(tx, 'links', links);
}

const withPresentPrice = sql<
  string[]
>`array_append(array_remove(former_price_ids, price_id), price_id)`;

/** Moves a trainer's seats to another tier. The old price is kept for late renewals. */
export async function repriceLinks(
  tx: Locked,
  subscriptionId: string,
  { product, priceId, unitAmount }: { product: string; priceId: string; unitAmount: number },
): Promise<void> {
  await tx
    .updateTable('links')
    .from('licences')
    .set({
      priceId,
      unitAmount,
      formerPriceIds: withPresentPrice,
    })
    .whereRef('licences.id', '=', 'links.licenceId')
    .where('subscriptionId', '=', subscriptionId)
    .where('product', '=', product)
    .where('priceId', '<>', priceId)
    .execute();
}

/** Moves links to an annual price. From now on it is the year's refund that ends them. */
export async function moveLinks(
  tx: Locked,
  subscriptionId: string,
  { licenceIds, priceId, unitAmount }: SwitchGroup,
  year: { lineId: string | undefined; paidThrough: Date },
): Promise<Pick<Row<'links'>, 'licenceId' | 'leadMs'>[]> {
  return tx
    .updateTable('links')
    .set({ ...year, priceId, unitAmount, formerPriceIds: withPresentPrice })
    .where('subscriptionId', '=', subscriptionId)
    .where('licenceId', '=', anyOf(licenceIds))
    .returning(['licenceId', 'leadMs'])
    .execute();
}

/** Stops links at a time, or with `null` resumes them. */
export async function setStopped(
  tx: Locked,
  subscriptionId: string,
  licenceIds: string[],
  leftAt: Date | null,
): Promise<void> {
  await tx
    .updateTable('links')
    .set({ state: leftAt ? 'stopped' : 'renewing', leftAt })
    .where('subscriptionId', '=', subscriptionId)
    .where('licenceId', '=', anyOf(licenceIds))
    .where('state', '<>', 'ended')
    .execute();
}

/** The links are of one subscription. */
export async function markPaidThrough(tx: Locked, links: Row<'links'>[], end: Date): Promise<void> {
  await sql`update links set paid_through = greatest(paid_through, ${end})
    where subscription_id = ${links[0]?.subscriptionId ?? ''}
      and licence_id = ${anyOf(links.map(({ licenceId }) => licenceId))}`.execute(tx);
}

/** Without this lead, the next renewal would sell the customer the days that were a gift. */
export async function addLead(tx: Locked, gifts: { id: string; ms: number }[]): Promise<void> {
  await sql`
    update links set lead_ms = lead_ms + gift.ms
    from json_to_recordset(${JSON.stringify(gifts)}) as gift (id uuid, ms bigint)
    where licence_id = gift.id and state <> 'ended'
  `.execute(tx);
}
