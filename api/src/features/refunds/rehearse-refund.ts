import { findProduct } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { countOfflineDevices } from '../../domain/licences/offline-devices';
import { licenceState, selectLicences, type LicenceRow } from '../../domain/licences/licence-state';
import { findOrderBy } from '../../domain/orders/order';
import { givenAwayFrom, type GivenAway } from '../../domain/payments/given-away';
import { sumOf } from '../../domain/payments/judge-adjustments';
import { selectRows } from '../../domain/schema/rows';
import type { Locked } from '../../domain/schema/tables';
import type { PriceBook, Shop } from '../../domain/shop';
import { planItems, readMembers } from '../../domain/subscriptions/plan-items';
import type { Refund } from '../../vendors/paddle/gateway';
import { recordAdjustment } from '../../workflows/record-adjustment';
import type { Consequence, LicenceChange } from './schemas';

/** Applies the refund as if Paddle had approved it, notes what changed, and takes it all back. */
export async function rehearseRefund(
  tx: Locked,
  shop: Shop,
  prices: PriceBook,
  refund: Refund,
): Promise<Consequence> {
  const { paymentId } = refund;
  const lineIds = sql`select id from payment_lines where payment_id = ${paymentId}`;
  const licences = selectLicences(tx)
    .where(
      sql<boolean>`licences.id = any(array(select licence_id from grants where line_id in (${lineIds})))`,
    )
    .orderBy('licences.seq');
  const before = await licences.execute();
  const intervals = new Map(
    before.flatMap(({ renews, subscriptionId, renewalInterval }) =>
      renews && subscriptionId && renewalInterval ? [[subscriptionId, renewalInterval]] : [],
    ),
  );
  // Fewer seats may fall to a dearer tier, so this is priced as the job that tells Paddle prices it.
  async function renewalOf(subscriptionId: string): Promise<number> {
    const members = (await readMembers(tx, subscriptionId)).filter(({ renewing }) => renewing);
    return planItems(shop.catalogue, prices, members).amount;
  }
  const renewals: Consequence['renewals'] = [];
  for (const [subscriptionId, interval] of intervals) {
    renewals.push({ subscriptionId, interval, before: await renewalOf(subscriptionId), after: 0 });
  }

  await sql`savepoint rehearsal`.execute(tx);
  const [id, amount] = [`rehearsal-${paymentId}`, sumOf(refund.items)];
  const approved = { action: 'refund', status: 'approved', reason: '', createdAt: shop.now() };
  await recordAdjustment(tx, shop, { ...refund, ...approved, id, total: amount });
  const after = await licences.execute();
  for (const renewal of renewals) renewal.after = await renewalOf(renewal.subscriptionId);
  const order = await findOrderBy(tx, 'transactionId', paymentId);
  const { matched } = await selectRows(tx, 'adjustments', { id }).executeTakeFirstOrThrow();
  await sql`rollback to savepoint rehearsal`.execute(tx);

  const shortened = after.filter((is, index) => is.paidUntil < (before[index] ?? is).paidUntil);
  return {
    amount,
    licences: compareLicences(shop, before, after, await givenAwayFrom(tx, paymentId)),
    offlineDevices: await countOfflineDevices(tx, shortened, shop.now()),
    renewals,
    closesOrder: order?.status === 'refunded',
    listed: !matched,
  };
}

function compareLicences(
  shop: Shop,
  before: LicenceRow[],
  after: LicenceRow[],
  givenAway: GivenAway[],
): LicenceChange[] {
  const owners = new Map(givenAway.map(({ id, email }) => [id, email]));
  const now = shop.now();
  const groups = new Map<string, LicenceChange>();
  for (const [index, was] of before.entries()) {
    const is = after[index] ?? was;
    const [from, to] = [licenceState(was, now).endsAt, licenceState(is, now).endsAt];
    const revoked = is.standing === 'revoked';
    const lost = revoked ? [] : was.addOns.filter((key) => !is.addOns.includes(key));
    const change = {
      title: findProduct(shop.everSold, was.product)?.title ?? was.title,
      kind: was.kind,
      givenTo: owners.get(was.id) ?? null,
      revoked,
      shortened:
        to < from && !revoked
          ? { from: from.toISOString(), to: to.toISOString(), isOver: to <= now }
          : null,
      lostAddOns: lost.map((key) => findProduct(shop.catalogue, key)?.title ?? key),
      stopsRenewing: was.renews && !is.renews,
    };
    const isChanged = revoked || change.shortened || lost.length > 0 || change.stopsRenewing;
    if (!isChanged || was.standing === 'revoked') continue;

    const name = JSON.stringify(change);
    const group = groups.get(name) ?? { ...change, count: 0, held: 0, keyEndings: [] };
    groups.set(name, group);
    if (++group.count <= 3) group.keyEndings.push(was.key.slice(-5));
    if (was.holderId) group.held++;
  }
  return [...groups.values()];
}
