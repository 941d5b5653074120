import { addGrants, issueLicences, type Grant } from '../domain/licences/issue-licences';
import { readDownloads } from '../domain/downloads/read-downloads';
import type { KeyGroup } from '../domain/licences/keys-mail';
import { extendedUntil } from '../domain/licences/licence-state';
import { setProduct } from '../domain/licences/set-product';
import type { OrderRow } from '../domain/orders/order';
import { keepOrderKeys } from '../domain/orders/store-orders';
import type { Payment } from '../domain/payments/read-payment';
import type { OrderLine } from '../domain/schema/order-tables';
import type { Locked, Tables } from '../domain/schema/tables';
import type { Shop } from '../domain/shop';
import { linkLicences } from '../domain/subscriptions/links';
import { anyOf } from '../platform/database/sql';
import { formatLastDay } from '../platform/time';

interface Sale {
  order: OrderRow;
  payment: Payment;
  line: OrderLine;
  /** The paid line of a Paddle price. */
  lineId(priceId: string): string | undefined;
}

/** Issues or extends the licences of an order, and gives their keys. */
export async function grantOrder(
  tx: Locked,
  shop: Shop,
  order: OrderRow,
  payment: Payment,
): Promise<KeyGroup[]> {
  const orderId = order.id;
  const lineId = (price: string) => payment.lines.find(({ priceId }) => priceId === price)?.id;
  const groups: KeyGroup[] = [];
  const downloads = await readDownloads(shop, tx);
  const orderKeys = new Map<string, Tables['orderKeys']>();

  for (const line of order.lines) {
    const sale = { order, payment, line, lineId };
    const isNew = line.targets.length === 0;
    const ids = await (isNew && (line.kind === 'suite' || line.kind === 'trainer')
      ? issue(tx, sale, line.kind)
      : extend(tx, sale));
    const licences = await tx
      .selectFrom('licences')
      .select(['id', 'key', 'product', 'lookupKey', 'paidUntil'])
      .where('id', '=', anyOf(ids))
      .orderBy('seq')
      .execute();
    for (const { id, lookupKey } of licences)
      orderKeys.set(id, { orderId, licenceId: id, lookupKey });
    const extras = line.addOns.filter(({ included }) => !included).map(({ title }) => title);
    const lasts = line.kind === 'trainer' ? 'works' : 'supported';
    groups.push({
      title: [line.title, ...extras].join(' with '),
      keys: licences.map(({ key, paidUntil }) =>
        !isNew && line.renewal
          ? { code: key, remark: `${lasts} until ${formatLastDay(paidUntil)}` }
          : key,
      ),
      download: (licences[0] && downloads.inMail(licences[0])) ?? line.download,
    });
  }

  await keepOrderKeys(tx, [...orderKeys.values()]);
  return groups;
}

async function issue(tx: Locked, sale: Sale, kind: 'suite' | 'trainer'): Promise<string[]> {
  const { order, payment, line, lineId } = sale;
  const endsAt = firstPeriodEnd(sale);
  const issued = await issueLicences(tx, line.quantity, {
    product: line.product,
    title: line.title,
    kind,
    ownerId: order.customerId,
    source: 'order',
    orderId: order.id,
    purchasedAt: payment.paidAt,
    grants: [{ kind: 'licence', lineId: lineId(line.priceId) }, ...grantsOf(sale, endsAt)],
  });
  const ids = issued.map(({ id }) => id);
  await link(
    tx,
    sale,
    ids.map((id) => ({ id, endsAt })),
  );
  return ids;
}

async function extend(tx: Locked, sale: Sale): Promise<string[]> {
  const { payment, line } = sale;
  // An invoice's term starts when it is issued.
  const start = payment.periodStartsAt ?? payment.paidAt;
  // From the date at the time of ordering: today's would depend on which events have arrived.
  const licences = line.targets.map(({ id, paidUntil }) => ({
    id,
    endsAt:
      line.renewal && new Date(paidUntil) > start
        ? extendedUntil(new Date(paidUntil), start, line.renewal.interval)
        : firstPeriodEnd(sale),
  }));
  await addGrants(
    tx,
    licences.flatMap(({ id, endsAt }) =>
      grantsOf(sale, endsAt).map((grant) => ({ ...grant, licenceId: id })),
    ),
  );
  await link(tx, sale, licences);
  const ids = licences.map(({ id }) => id);
  if (line.kind === 'trainer') await setProduct(tx, ids, line);
  return ids;
}

function firstPeriodEnd({ payment: { periodEndsAt, paidAt }, line: { renewal } }: Sale): Date {
  return periodEndsAt ?? (renewal ? extendedUntil(paidAt, paidAt, renewal.interval) : paidAt);
}

function grantsOf({ line, lineId }: Sale, endsAt: Date): Grant[] {
  const addOns = line.addOns.map(({ key, priceId }): Grant => ({
    kind: 'add-on',
    addOn: key,
    lineId: lineId(priceId),
  }));
  if (!line.renewal) return addOns;
  return [...addOns, { kind: 'period', endsAt, lineId: lineId(line.renewal.priceId) }];
}

async function link(
  tx: Locked,
  sale: Sale,
  licences: { id: string; endsAt: Date }[],
): Promise<void> {
  const { payment, line, lineId } = sale;
  const { subscriptionId } = payment;
  if (!line.renewal || !subscriptionId) return;
  const paidThrough = firstPeriodEnd(sale);
  const terms = {
    subscriptionId,
    priceId: line.renewal.priceId,
    unitAmount: line.renewal.amount,
    lineId: lineId(line.priceId),
    firstPeriodStartsAt: payment.periodStartsAt ?? payment.paidAt,
    paidThrough,
  };
  const links = licences.map(({ id, endsAt }) => ({
    ...terms,
    licenceId: id,
    leadMs: endsAt.getTime() - paidThrough.getTime(),
  }));
  await linkLicences(tx, links, payment.paidAt);
}
