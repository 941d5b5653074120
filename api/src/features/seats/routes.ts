import { z } from 'zod';
import { classNameSchema, productFilterSchema } from '../../domain/licences/schemas';
import { pageQuerySchema } from '../../platform/http/schemas';
import type { Routes } from '../feature';
import { httpLimits } from '../limits';
import { assignSeats, previewRoster } from './assign-seats';
import { exportSeats, listHeldSeats } from './list-seats';
import { rosterLimits } from './read-roster';
import { releaseSeats } from './release-seats';
import {
  assignmentRequestSchema,
  heldSeatPageSchema,
  previewSchema,
  releaseRequestSchema,
  rosterRequestSchema,
} from './schemas';

export const seatRoutes: Routes = (app, shop) => {
  const forRosters = {
    config: { rateLimit: { max: httpLimits.invitationsPerMinute } },
    // Base64 and JSON make a roster larger than its file.
    bodyLimit: 2 * rosterLimits.bytes,
  };

  app.post(
    '/api/seat-assignments/preview',
    {
      ...forRosters,
      schema: {
        summary: 'Read a roster, and show who would get a seat',
        body: rosterRequestSchema,
        response: { 200: previewSchema },
      },
    },
    ({ customer, body }) => previewRoster(shop, customer, body),
  );

  app.post(
    '/api/seat-assignments',
    {
      ...forRosters,
      schema: {
        summary: 'Give each student a seat, and e-mail its key',
        body: assignmentRequestSchema,
        response: { 200: z.object({ assigned: z.number(), unchanged: z.number() }) },
      },
    },
    ({ customer, body }) => assignSeats(shop, customer, body),
  );

  app.post(
    '/api/seat-releases',
    {
      schema: {
        summary: 'Take seats back: their keys change and their devices are cleared',
        body: releaseRequestSchema,
        response: { 200: z.object({ released: z.number() }) },
      },
    },
    ({ customer, body }) => releaseSeats(shop, customer, body),
  );

  app.get(
    '/api/seats.csv',
    {
      schema: {
        summary: 'The customer’s trainer seats and their holders',
        querystring: z.object({
          product: productFilterSchema.optional(),
          className: classNameSchema.optional(),
        }),
        response: { 200: { content: { 'text/csv': { schema: z.string() } } } },
      },
    },
    async ({ customer, query }, reply) => {
      const csv = await exportSeats(shop, customer, query);
      reply.header('content-disposition', 'attachment; filename="seats.csv"');
      return reply.type('text/csv; charset=utf-8').send(csv);
    },
  );

  app.get(
    '/api/held-seats',
    {
      schema: {
        summary: 'The seats that others have assigned to the customer',
        querystring: pageQuerySchema,
        response: { 200: heldSeatPageSchema },
      },
    },
    ({ customer, query }) => listHeldSeats(shop, customer, query),
  );
};
