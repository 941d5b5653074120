import { z } from 'zod';
import { emailSchema, idSchema, timeSchema } from '../../platform/http/schemas';
import type { Routes } from '../feature';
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

const answers = [
  ['accept', 'Take a licence that is on offer', acceptTransfer],
  ['cancel', 'Back out of a transfer, as either side', cancelTransfer],
] as const;

export const transferRoutes: Routes = (app, shop) => {
  const response = { 200: transferSchema };
  const list = z.array(transferSchema);

  app.get(
    '/api/transfers',
    {
      schema: {
        summary: 'The customer’s open transfers',
        response: { 200: z.object({ incoming: list, outgoing: list }) },
      },
    },
    ({ customer }) => listTransfers(shop, customer),
  );

  app.post(
    '/api/transfers',
    {
      config: { rateLimit: { max: httpLimits.invitationsPerMinute } },
      schema: {
        summary: 'Offer a Suite licence to another address',
        body: z.object({ licenceId: idSchema, email: emailSchema }),
        response,
      },
    },
    ({ customer, body }) => offerLicence(shop, customer, body),
  );

  for (const [name, summary, answer] of answers) {
    app.post(
      `/api/transfers/:id/${name}`,
      { schema: { summary, params: z.object({ id: idSchema }), response: { 200: endedSchema } } },
      ({ customer, params }) => answer(shop, customer, params.id),
    );
  }
};
