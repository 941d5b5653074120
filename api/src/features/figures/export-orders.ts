import { sql } from 'kysely';
import { namePrices } from '../../domain/catalogue/name-prices';
import { paymentReason } from '../../domain/payments/read-payment';
import type { Shop } from '../../domain/shop';
import { inMajorUnits } from '../../platform/currency';
import { writeCsv } from '../../platform/spreadsheets/write-csv';
import { utcDay } from '../../platform/time';
import { movementsIn, type MovementKind } from './movements';
import type { Period, Span } from './period';

interface Entry {
  id: string;
  at: Date;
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

/** A row for each payment, and one with negative amounts for each adjustment. */
export async function* exportOrders(shop: Shop, period: Period): AsyncGenerator<string> {
  const nameOf = await namePrices(shop);
  yield writeCsv([headings]);
  for await (const span of inSpans(shop, period)) {
    const page = await readEntries(shop, span);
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
  }
}

/** Cuts a period where each 2,000 payments end, so that no query reads more than it gives. */
async function* inSpans({ db }: Shop, { start, end }: Span): AsyncGenerator<Span> {
  for (;;) {
    const { rows } = await sql<{ paidAt: Date }>`
      select paid_at from payments where paid_at > ${start} + interval '1 ms' and paid_at < ${end}
      order by paid_at offset 2000 limit 1
    `.execute(db);
    const cut = rows[0] && sql<Date>`${rows[0].paidAt}::timestamptz`;
    yield { start, end: cut ?? end };
    if (!cut) return;
    start = cut;
  }
}

async function readEntries({ db }: Shop, span: Span): Promise<Entry[]> {
  const { rows } = await sql<Entry>`
    select movements.id, at, kind, origin, sign, movements.net, movements.currency,
      invoice_number, movements.order_id, payment_id,
      (select email from customers where id = coalesce(
        (select customer_id from orders where id = movements.order_id), owner_id
      )) as email,
      coalesce(
        (select total from adjustments where id = movements.id),
        (select sum(total) from payment_lines where payment_id = movements.id), 0
      )::bigint as total,
      array(
        select price_id from payment_lines as line where payment_id = movements.payment_id and quantity > 0
          and (items is null or items @> jsonb_build_array(jsonb_build_object('lineId', line.id)))
        order by line.id
      ) as price_ids
    from ${movementsIn(span)}
    order by at, movements.id
  `.execute(db);
  return rows;
}
