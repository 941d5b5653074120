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
import { paddleIdSchema, pageQuerySchema, plainTextSchema } from '../../platform/http/schemas';
import type { Routes } from '../feature';
import { summariseLicences } from './summarise-licences';

export const licenceRoutes: Routes = (app, shop) => {
  app.get(
    '/api/licences',
    {
      schema: {
        summary: 'The customer’s licences, newest first',
        querystring: pageQuerySchema.extend({
          kind: kindSchema.optional(),
          subscriptionId: paddleIdSchema.optional(),
          search: plainTextSchema.max(300).optional(),
          product: productFilterSchema.optional(),
          status: statusSchema.optional(),
          seat: z.enum(['assigned', 'unassigned']).optional(),
          className: classNameSchema.optional(),
        }),
        response: {
          200: z.object({ licences: z.array(licenceSchema), next: z.string().nullable() }),
        },
      },
    },
    ({ customer, query }) => listLicences(shop, customer.id, query),
  );

  app.get(
    '/api/licence-summary',
    {
      schema: {
        summary: 'How many licences the customer has, by product and by class',
        response: { 200: summarySchema },
      },
    },
    ({ customer }) => summariseLicences(shop, customer.id),
  );
};
