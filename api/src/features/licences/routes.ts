import { z } from 'zod';
import { listLicences } from '../../domain/licences/list-licences';
import {
  classNameSchema,
  kindSchema,
  licenceSchema,
  productFilterSchema,
  statusSchema,
  summarySchema,
} from '../../domain/licences/schemas';
import {
  paddleIdSchema,
  pageQuerySchema,
  plainTextSchema,
  timeZoneSchema,
} from '../../platform/http/schemas';
import { csvResponse, sendCsv } from '../../platform/spreadsheets/send-csv';
import { route, type Routes } from '../feature';
import { exportOwnLicences } from './export-licences';
import { listSeatsOnly } from './list-seats-only';
import { summariseLicences } from './summarise-licences';

export const licenceRoutes: Routes = (app, shop) => {
  route(app, 'GET /api/licences', {
    who: 'customer',
    access: 'instructor',
    summary: 'The customer’s licences, newest first',
    querystring: pageQuerySchema.extend({
      kind: kindSchema.optional(),
      subscriptionId: paddleIdSchema.optional(),
      search: plainTextSchema.max(300).optional(),
      product: productFilterSchema.optional(),
      status: statusSchema.optional(),
      seat: z
        .enum(['assigned', 'unassigned', 'never-activated'])
        .optional()
        .describe('never-activated: assigned, and on no device since'),
      className: classNameSchema.optional(),
    }),
    answer: z.object({ licences: z.array(licenceSchema), next: z.string().nullable() }),
    handler: ({ customer, role, query }) =>
      (role === 'instructor' ? listSeatsOnly : listLicences)(shop, customer.id, query),
  });

  route(app, 'GET /api/licences.csv', {
    who: 'customer',
    summary: 'All the customer’s licences, with their ends and next payments',
    querystring: z.object({ timeZone: timeZoneSchema.optional() }),
    response: csvResponse,
    handler: async ({ customer, query }, reply) =>
      sendCsv(reply, 'licences.csv', await exportOwnLicences(shop, customer.id, query.timeZone)),
  });

  route(app, 'GET /api/licence-summary', {
    who: 'customer',
    access: 'instructor',
    summary: 'How many licences the customer has, by product and by class',
    answer: summarySchema,
    handler: ({ customer, role }) =>
      summariseLicences(shop, customer.id, role === 'instructor' ? 'trainer' : undefined),
  });
};
