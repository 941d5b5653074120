import { sql } from 'kysely';
import { namePrices } from '../../domain/catalogue/name-prices';
import { paymentReason } from '../../domain/payments/read-payment';
import type { Shop } from '../../domain/shop';
import { inMajorUnits } from '../../platform/currency';
import { writeCsv } from '../../platform/spreadsheets/write-csv';
import { movementsIn, type MovementKind } from './movements';
import { utcDay, type Period } from './period';

interface Entry {
  id: string;
  at: Date;
  /** `at` with the microseconds that a `Date` drops. */
  position: string;
  kind: MovementKind;
  origin: string;
  sign: number;
  net: number;
  total: number;
  currency: string;
  invoiceNumber: string | null;
  orderId: string | null;
  paymentId: string;
  email: string;
  priceIds: string[];
}

const headings = [
  ...['date', 'type', 'invoice', 'order', 'customer', 'products'],
  ...['currency', 'net', 'vat', 'total', 'transaction', 'adjustment'],
];

/** A row for each payment, and one with negative amounts for each refund and chargeback. */
export async function* exportOrders(shop: Shop, period: Period): AsyncGenerator<string> {
  const nameOf = await namePrices(shop);
  yield writeCsv([headings]);
  for (let page = await readPage(shop, period); page.length > 0;) {
    yield writeCsv(
      page.map(({ kind, net, total, ...entry }) => [
        utcDay(entry.at),
        kind === 'payment' ? paymentReason(entry.origin) : kind,
        entry.invoiceNumber,
        entry.orderId,
        entry.email,
        [...new Set(entry.priceIds.map((id) => nameOf(id).title))].join(' + '),
        entry.currency,
        ...[net, total - net, total].map((one) => inMajorUnits(entry.sign * one, entry.currency)),
        entry.paymentId,
        kind === 'payment' ? null : entry.id,
      ]),
    );
    page = await readPage(shop, period, page.at(-1));
  }
}

async function readPage({ db }: Shop, period: Period, after?: Entry): Promise<Entry[]> {
  const position = sql`${after?.position ?? '-infinity'}::text::timestamptz`;
  const { rows } = await sql<Entry>`
    select page.id, at, at::text as position, kind, origin, sign, page.net, page.currency,
      invoice_number, page.order_id, payment_id, email,
      coalesce(
        (select total from adjustments where id = page.id),
        (select sum(total) from payment_lines where payment_id = page.id), 0
      )::bigint as total,
      array(
        select price_id from payment_lines as line where payment_id = page.payment_id and quantity > 0
          and (page.items is null or page.items @> jsonb_build_array(jsonb_build_object('lineId', line.id)))
        order by line.id
      ) as price_ids
    from (
      select * from ${movementsIn(period)}
      where at >= ${position} and (at, id) > (${position}, ${after?.id ?? ''})
      order by at, id limit 2000
    ) as page
    join payments on payments.id = payment_id
    left join orders on orders.id = page.order_id
    join customers on customers.id = coalesce(orders.customer_id, page.owner_id)
    order by at, page.id
  `.execute(db);
  return rows;
}
