import { z } from 'zod';
import { emailSchema, idSchema, timeSchema } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';
import { httpLimits } from '../limits';
import { acceptTransfer, cancelTransfer } from './answer-offer';
import { offerLicence } from './offer-licence';
import { listTransfers } from './read-transfers';

const transferSchema = z.object({
  id: z.string(),
  status: z.enum(['open', 'accepted', 'cancelled', 'expired']),
  licenceId: z.string(),
  product: z.string(),
  title: z.string(),
  addOns: z.array(z.string()),
  paidUntil: timeSchema,
  from: z.string(),
  to: z.string(),
  expiresAt: timeSchema,
});

/** An answer holds only what its schema names. */
const endedSchema = transferSchema.omit({
  addOns: true,
  paidUntil: true,
});

const acceptanceSchema = z
  .object({
    shown: z
      .object({ addOns: z.array(z.string().max(200)).max(100), paidUntil: z.iso.datetime() })
      .optional()
      .describe('From the offer. Refused if the licence has lost an add-on or support since'),
  })
  .nullish();

const params = z.object({ id: idSchema });

export const transferRoutes: Routes = (app, shop) => {
  const answer = transferSchema;
  const list = z.array(transferSchema);

  route(app, 'GET /api/transfers', {
    who: 'customer',
    summary: 'The customer’s open transfers',
    answer: z.object({ incoming: list, outgoing: list }),
    handler: ({ customer }) => listTransfers(shop, customer),
  });

  route(app, 'POST /api/transfers', {
    who: 'customer',
    config: { rateLimit: { max: httpLimits.invitationsPerMinute } },
    summary: 'Offer a Suite licence to another address',
    body: z.object({
      licenceId: idSchema,
      email: emailSchema,
      key: z
        .string()
        .max(200)
        .optional()
        .describe('The key shown. Refused if it has been replaced'),
    }),
    answer,
    handler: ({ customer, body }) => offerLicence(shop, customer, body),
  });

  route(app, 'POST /api/transfers/:id/accept', {
    who: 'customer',
    summary: 'Take a licence that is on offer',
    params,
    body: acceptanceSchema,
    answer: endedSchema,
    handler: ({ customer, params: { id }, body }) =>
      acceptTransfer(shop, customer, id, body?.shown),
  });

  route(app, 'POST /api/transfers/:id/cancel', {
    who: 'customer',
    summary: 'Back out of a transfer, as either side',
    params,
    answer: endedSchema,
    handler: ({ customer, params: { id } }) => cancelTransfer(shop, customer, id),
  });
};
