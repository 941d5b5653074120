import { sql } from 'kysely';
import { namePrices } from '../../domain/catalogue/name-prices';
import { actingAs } from '../../domain/history/acting';
import { recordHistory } from '../../domain/history/record-history';
import { csvResponse, streamCsv } from '../../platform/spreadsheets/send-csv';
import { utcDay } from '../../platform/time';
import { route, type Routes } from '../feature';
import { exportOrders } from './export-orders';
import { periodSchema, readPeriod } from './period';
import { salesSchema } from './schemas';
import { recurringRevenue, renewalsDue } from './sum-renewals';
import { takingsByDay, takingsByProduct } from './sum-takings';

export const figureRoutes: Routes = (app, shop) => {
  route(app, 'GET /api/admin/sales', {
    who: 'owner',
    summary: 'Sales, refunds and recurring revenue in a period',
    querystring: periodSchema,
    answer: salesSchema,
    async handler({ query }) {
      const now = shop.now();
      const period = readPeriod(query, now);
      const nameOf = await namePrices(shop);
      // One snapshot, so that the days and the products add up to the same while payments come in.
      const snapshot = shop.db.transaction().setIsolationLevel('repeatable read');
      return snapshot.execute(async (tx) => {
        // Past some size PostgreSQL would compile these, which takes longer than running them.
        await sql`set local jit = off`.execute(tx);
        return {
          ...{ from: period.from, to: period.to, today: utcDay(now) },
          ...(await takingsByDay(tx, period)),
          products: await takingsByProduct(tx, period, nameOf),
          ...(await recurringRevenue(tx, period)),
          renewalsDue: await renewalsDue(tx, now),
        };
      });
    },
  });

  route(app, 'GET /api/admin/orders.csv', {
    who: 'owner',
    summary: 'The payments, refunds and chargebacks of a period, for the books',
    querystring: periodSchema,
    response: csvResponse,
    async handler({ caller, query }, reply) {
      const period = readPeriod(query, shop.now());
      const { from, to } = period;
      const entry = { at: shop.now(), kind: 'orders-exported', detail: { from, to } };
      await recordHistory(shop.db, [{ ...entry, ...actingAs(caller) }]);
      return streamCsv(reply, `orders-${from}-to-${to}.csv`, exportOrders(shop, period));
    },
  });
};
