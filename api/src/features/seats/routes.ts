import { z } from 'zod';
import { classNameSchema, productFilterSchema } from '../../domain/licences/schemas';
import { pageQuerySchema, timeZoneSchema } from '../../platform/http/schemas';
import { csvResponse, sendCsv } from '../../platform/spreadsheets/send-csv';
import { route, type Routes } from '../feature';
import { httpLimits } from '../limits';
import { assignSeats } from './assign-seats';
import { changeCourseEnd } from './change-course-end';
import { courseEndRequestSchema, overviewSchema } from './course-schemas';
import { exportSeats, listHeldSeats } from './list-seats';
import { previewRoster } from './preview-roster';
import { readOverview } from './read-overview';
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

  route(app, 'POST /api/seat-assignments/preview', {
    who: 'customer',
    access: 'instructor',
    ...forRosters,
    summary: 'Read a roster, and show who would get a seat',
    body: rosterRequestSchema,
    answer: previewSchema,
    handler: ({ customer, body }) => previewRoster(shop, customer, body),
  });

  route(app, 'POST /api/seat-assignments', {
    who: 'customer',
    access: 'instructor',
    ...forRosters,
    summary: 'Give each student a seat, and e-mail its key',
    body: assignmentRequestSchema,
    answer: z.object({ assigned: z.number(), unchanged: z.number() }),
    handler: ({ customer, body }) => assignSeats(shop, customer, body),
  });

  route(app, 'POST /api/seat-releases', {
    who: 'customer',
    access: 'instructor',
    summary: 'Take seats back: their keys change and their online devices are cleared',
    body: releaseRequestSchema,
    answer: z.object({ released: z.number() }),
    handler: ({ customer, body }) => releaseSeats(shop, customer, body),
  });

  route(app, 'POST /api/course-ends', {
    who: 'customer',
    access: 'instructor',
    config: forRosters.config,
    summary: 'Set, move or remove a class’s last day, and tell its students',
    body: courseEndRequestSchema,
    answer: z.object({ told: z.number().describe('How many students are e-mailed') }),
    handler: ({ customer, body }) => changeCourseEnd(shop, customer, body),
  });

  route(app, 'GET /api/seat-overview', {
    who: 'customer',
    access: 'instructor',
    summary: 'The working seats by product and class, and what ends or renews next',
    answer: overviewSchema,
    handler: ({ customer }) => readOverview(shop, customer.id),
  });

  route(app, 'GET /api/seats.csv', {
    who: 'customer',
    access: 'instructor',
    summary: 'The customer’s trainer seats and their holders',
    querystring: z.object({
      product: productFilterSchema.optional(),
      className: classNameSchema.optional(),
      timeZone: timeZoneSchema.optional(),
    }),
    response: csvResponse,
    handler: async ({ customer, query }, reply) =>
      sendCsv(reply, 'seats.csv', await exportSeats(shop, customer, query)),
  });

  route(app, 'GET /api/held-seats', {
    who: 'customer',
    access: 'personal',
    summary: 'The seats that others have assigned to the customer',
    querystring: pageQuerySchema,
    answer: heldSeatPageSchema,
    handler: ({ customer, query }) => listHeldSeats(shop, customer, query),
  });
};
