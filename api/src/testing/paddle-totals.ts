import type { TestShop } from './test-shop';

type Totals = Record<'subtotal' | 'discount' | 'tax' | 'total', string>;

interface Transaction {
  id: string;
  payments: { captured_at: string | null }[];
  billed_at: string;
  details: { totals: Totals; adjusted_totals: Totals };
}

interface Adjustment {
  id: string;
  action: string;
  status: string;
  created_at: string;
  totals: Totals;
}

interface Subscription {
  id: string;
  scheduled_change: object | null;
  billing_cycle: { interval: string };
  items: { quantity: number; price: { unit_price: { amount: string } } }[];
}

async function listAll<Row extends { id: string }>(t: TestShop, path: string): Promise<Row[]> {
  const rows: Row[] = [];
  for (;;) {
    const last = rows.at(-1);
    const page = await t.paddle<Row[]>(
      `GET ${path}&per_page=200${last ? `&after=${last.id}` : ''}`,
    );
    if (page.length === 0) return rows;
    rows.push(...page);
  }
}

function sumOf<Row>(rows: Row[], amount: (row: Row) => number | string): number {
  return rows.reduce((sum, row) => sum + Number(amount(row)), 0);
}

/** What each subscription that renews bills in a year, by Paddle's own list. */
export async function renewingAtPaddle(t: TestShop): Promise<Map<string, number>> {
  const running = await listAll<Subscription>(t, '/subscriptions?status=active,past_due');
  return new Map(
    running
      .filter(({ scheduled_change }) => !scheduled_change)
      .map(({ id, items, billing_cycle }) => [
        id,
        sumOf(items, ({ quantity, price }) => quantity * Number(price.unit_price.amount)) *
          (billing_cycle.interval === 'year' ? 1 : 12),
      ]),
  );
}

/** All that Paddle has taken, by its own lists and without a line of the shop's arithmetic. */
export async function takingsAtPaddle(t: TestShop): Promise<{
  totals: Record<'sales' | 'refunded' | 'net', number>;
  vat: number;
  netByDay: Record<string, number>;
}> {
  const origins = 'api,subscription_recurring,subscription_update';
  const paid = await listAll<Transaction>(t, `/transactions?status=completed&origin=${origins}`);
  const adjustments = await listAll<Adjustment>(t, '/adjustments?status=approved,reversed');
  const sale = ({ details: { totals } }: Transaction): number =>
    Number(totals.subtotal) - Number(totals.discount);

  const netByDay: Record<string, number> = {};
  function add(time: string, amount: number): void {
    netByDay[time.slice(0, 10)] = (netByDay[time.slice(0, 10)] ?? 0) + amount;
  }
  for (const one of paid) add(one.payments[0]?.captured_at ?? one.billed_at, sale(one));
  for (const { action, created_at, totals } of adjustments) {
    add(created_at, Number(totals.subtotal) * (action.endsWith('_reverse') ? 1 : -1));
  }
  const refunds = adjustments.filter(({ action }) => action === 'refund');
  return {
    totals: {
      sales: sumOf(paid, sale),
      refunded: sumOf(refunds, ({ totals }) => totals.subtotal),
      net: sumOf(paid, ({ details }) => details.adjusted_totals.subtotal),
    },
    vat: sumOf(paid, ({ details }) => details.adjusted_totals.tax),
    netByDay,
  };
}
