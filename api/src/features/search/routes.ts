import { z } from 'zod';
import { plainTextSchema } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';
import { closenesses, mostMatches, search } from './search';
import { fields } from './sources';

const matchSchema = z.object({
  customerId: z.string(),
  email: z.string().nullable().describe('Null for a customer who was erased'),
  field: z.enum(fields),
  text: z.string().describe('What matched'),
  closeness: z.enum(closenesses).describe('close: it differs from the search, as by a typo'),
  licences: z.number().describe('How many the customer owns'),
  seats: z.number().describe('How many the customer holds'),
});

export const searchRoutes: Routes = (app, { db }) => {
  route(app, 'POST /api/admin/matches', {
    who: 'support',
    summary: `Up to ${mostMatches} customers, by part of an address, name, key or number`,
    body: z.object({ text: plainTextSchema.min(2).max(300) }),
    answer: z.object({ matches: z.array(matchSchema), more: z.boolean() }),
    handler: ({ body }) => search(db, body.text),
  });
};
