import type { Licence } from '@aerodeck/shared-domain';
import { z } from 'zod';
import type { Routes } from '../http/app';
import { downloadSchema, paddleIdSchema, pageQuerySchema, timeSchema } from '../http/schemas';
import { listLicences } from './list-licences';

const kindSchema = z.enum(['suite', 'trainer']);

const licenceSchema = z.object({
  id: z.string(),
  key: z.string(),
  product: z.string(),
  title: z.string(),
  kind: kindSchema,
  status: z.enum(['active', 'expired', 'suspended', 'revoked']),
  addOns: z.array(z.string()),
  purchasedAt: timeSchema,
  paidUntil: timeSchema,
  renews: z.boolean(),
  subscriptionId: z.string().nullable(),
  monthsLapsed: z.number().nullable(),
  availableAddOns: z.array(z.string()),
  download: downloadSchema.nullable(),
}) satisfies z.ZodType<Licence>;

export const licenceRoutes: Routes = (app, shop) => {
  app.get(
    '/api/licences',
    {
      schema: {
        summary: 'The customer’s licences, newest first',
        querystring: pageQuerySchema.extend({
          kind: kindSchema.optional(),
          subscriptionId: paddleIdSchema.optional(),
        }),
        response: {
          200: z.object({ licences: z.array(licenceSchema), next: z.string().nullable() }),
        },
      },
    },
    ({ customer, query }) => listLicences(shop, customer, query),
  );
};
