import { z } from 'zod';
import { actingAs } from '../../domain/history/acting';
import { recordHistory } from '../../domain/history/record-history';
import { findPartner } from '../../domain/partners/partners';
import { inMajorUnits } from '../../platform/currency';
import { notFound } from '../../platform/http/problem';
import { pageQuerySchema } from '../../platform/http/schemas';
import { csvResponse, sendCsv } from '../../platform/spreadsheets/send-csv';
import { writeCsv } from '../../platform/spreadsheets/write-csv';
import { utcDay } from '../../platform/time';
import { route, type Routes } from '../feature';
import { periodSchema } from './period';
import { partnerOrdersSchema, partnerReportSchema } from './schemas';
import { listPartnerOrders, readPartnerPeriod, sumPartners } from './sum-partners';

const querystring = periodSchema.extend({
  from: periodSchema.shape.from.describe('The first UTC day. Without it, all time'),
});

const headings = ['partner', 'name', 'orders', 'sales', 'refunded', 'charged back', 'net'];

export const partnerReportRoutes: Routes = (app, shop) => {
  const { db } = shop;

  route(app, 'GET /api/admin/partners/report', {
    who: 'owner',
    summary: 'Each partner’s orders and net sales in a period',
    querystring,
    answer: partnerReportSchema,
    async handler({ query }) {
      const period = await readPartnerPeriod(shop, query);
      const { from, to, first } = period;
      const partners = await sumPartners(db, period);
      return { from, to, first, today: utcDay(shop.now()), partners };
    },
  });

  route(app, 'GET /api/admin/partners/report.csv', {
    who: 'owner',
    summary: 'The same report for a spreadsheet, in euros',
    querystring,
    response: csvResponse,
    async handler({ caller, query }, reply) {
      const period = await readPartnerPeriod(shop, query);
      const { from, to } = period;
      const rows = (await sumPartners(db, period)).map(({ partner, name, orders, ...sums }) => {
        const cents = [sums.sales, sums.refunded, sums.chargedBack, sums.net];
        return [partner, name, orders, ...cents.map((one) => inMajorUnits(one, 'EUR'))];
      });
      const entry = { at: shop.now(), kind: 'partners-exported', detail: { from, to } };
      await recordHistory(db, [{ ...entry, ...actingAs(caller) }]);
      return sendCsv(reply, `partners-${from}-to-${to}.csv`, writeCsv([headings, ...rows]));
    },
  });

  route(app, 'GET /api/admin/partners/:code/orders', {
    who: 'owner',
    summary: 'The orders that make up a partner’s figures in a period, newest first',
    params: z.object({ code: z.string() }),
    querystring: querystring.extend(pageQuerySchema.shape),
    answer: partnerOrdersSchema,
    async handler({ params, query }) {
      const partner = await findPartner(db, params.code);
      if (!partner) throw notFound('partner');
      return listPartnerOrders(db, partner.code, await readPartnerPeriod(shop, query), query);
    },
  });
};
