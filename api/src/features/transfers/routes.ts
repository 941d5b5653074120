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

const answers = [
  ['accept', 'Take a licence that is on offer', acceptTransfer],
  ['cancel', 'Back out of a transfer, as either side', cancelTransfer],
] as const;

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
    body: z.object({ licenceId: idSchema, email: emailSchema }),
    answer,
    handler: ({ customer, body }) => offerLicence(shop, customer, body),
  });

  for (const [name, summary, answer] of answers) {
    route(app, `POST /api/transfers/:id/${name}`, {
      who: 'customer',
      summary,
      params: z.object({ id: idSchema }),
      answer: endedSchema,
      handler: ({ customer, params }) => answer(shop, customer, params.id),
    });
  }
};
