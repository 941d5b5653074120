import { sql, type RawBuilder } from 'kysely';
import type { NamePrice } from '../../domain/catalogue/name-prices';
import type { Db } from '../../domain/schema/tables';
import { anyOf } from '../../platform/database/sql';
import { movementsIn, type MovementKind } from './movements';
import { dayOf, type Period } from './period';
import type { Sales, Takings } from './schemas';

type Counts = Pick<Sales, 'payments' | 'refunds' | 'otherCurrencies'>;

const sumWhere = (which: RawBuilder<unknown>) =>
  sql`coalesce(sum(sign * net) filter (where currency = 'EUR' and ${which}), 0)::bigint`;

const sumKinds = (...kinds: MovementKind[]) => sumWhere(sql`kind = ${anyOf(kinds)}`);

/** The columns of `Takings`, for a group of movements. */
export const takings = sql`${sumKinds('payment', 'credit')} as sales, -${sumKinds('refund')} as refunded,
  -${sumKinds('chargeback', 'chargeback reversed')} as charged_back, ${sumWhere(sql`true`)} as net`;

function addUp(rows: readonly Takings[]): Takings {
  const sum = (name: keyof Takings): number => rows.reduce((total, row) => total + row[name], 0);
  return {
    sales: sum('sales'),
    refunded: sum('refunded'),
    chargedBack: sum('chargedBack'),
    net: sum('net'),
  };
}

export async function takingsByDay(
  db: Db,
  period: Period,
): Promise<Takings & Counts & Pick<Sales, 'days'>> {
  const { rows: days } = await sql<Sales['days'][number] & Counts>`
    select ${dayOf(sql`at`)}::text as day, ${takings},
      count(*) filter (where kind = 'payment' and currency = 'EUR') as payments,
      count(*) filter (where kind = 'refund' and currency = 'EUR') as refunds,
      count(*) filter (where kind = 'payment' and currency <> 'EUR') as other_currencies
    from ${movementsIn(period)} group by ${dayOf(sql`at`)} order by ${dayOf(sql`at`)}
  `.execute(db);
  const count = (name: keyof Counts): number => days.reduce((total, day) => total + day[name], 0);
  return {
    ...addUp(days),
    payments: count('payments'),
    refunds: count('refunds'),
    otherCurrencies: count('otherCurrencies'),
    days,
  };
}

/** The best seller first. */
export async function takingsByProduct(
  db: Db,
  period: Period,
  nameOf: NamePrice,
): Promise<Sales['products']> {
  const { rows } = await sql<Takings & { priceId: string }>`
    select price_id, ${takings} from (
      select price_id, kind, sign, currency, line.net
      from ${movementsIn(period)} join payment_lines as line using (payment_id)
      where kind = 'payment'
      union all
      select (select price_id from payment_lines where id = item ->> 'lineId'),
        kind, sign, currency, (item ->> 'net')::bigint
      from ${movementsIn(period)}, jsonb_array_elements(items) as item
      where kind <> 'payment'
    ) as lines where currency = 'EUR' group by price_id
  `.execute(db);
  const products = new Map<string, Sales['products'][number]>();
  for (const row of rows) {
    const name = nameOf(row.priceId);
    const known = products.get(name.product);
    products.set(name.product, { ...name, ...addUp(known ? [known, row] : [row]) });
  }
  return [...products.values()].sort((a, b) => b.net - a.net || a.title.localeCompare(b.title));
}
