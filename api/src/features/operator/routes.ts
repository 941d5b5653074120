import { z } from 'zod';
import { actingAs } from '../../domain/history/acting';
import { emailSchema, idSchema, reasonSchema as reason } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';
import { listNames } from './backlog';
import { eraseCustomer } from './erase-customer';
import { exportCustomer } from './export-customer';
import { find } from './find';
import { moveOrder } from './move-order';
import { previewErasure } from './plan-erasure';
import { actions } from './remedies';
import { resolveItem } from './resolve-item';
import {
  customerDataSchema,
  erasurePlanSchema,
  erasureSchema,
  findingsSchema,
  orderMoveSchema,
  referenceSchema as reference,
  shownSchema as fingerprint,
} from './schemas';

// Keys and addresses travel in bodies, even to be read, because URLs end up in logs.

const resolution = { list: z.enum(listNames), id: reference, action: z.enum(actions) };

export const operatorRoutes: Routes = (app, shop) => {
  route(app, 'POST /api/admin/searches', {
    who: 'support',
    summary: 'Look up a key, address, order, invoice or subscription, with its timeline',
    body: z.object({ reference, limit: z.int().min(1).max(10_000).default(100) }),
    answer: findingsSchema,
    handler: ({ body }) => find(shop, body.reference, body.limit),
  });

  route(app, 'POST /api/admin/orders/move', {
    who: 'support',
    summary: 'Move an order to another address, with new keys',
    body: z.object({
      orderId: idSchema,
      email: emailSchema,
      ownerId: idSchema.optional().describe('Refused if the order is no longer this customer’s'),
      fingerprint,
      reason,
    }),
    answer: orderMoveSchema,
    handler: ({ caller, body }) => moveOrder(shop, body, actingAs(caller, body.reason)),
  });

  route(app, 'POST /api/admin/settlements', {
    who: 'owner',
    summary: 'Fulfil, retry or dismiss an item that the shop could not deal with alone',
    body: z.object({ ...resolution, reason }),
    answer: z.object(resolution),
    handler: ({ caller, body }) => resolveItem(shop, body, actingAs(caller, body.reason)),
  });

  route(app, 'POST /api/admin/customers/export', {
    who: 'owner',
    summary: 'All that the shop stores about an address',
    body: z.object({ email: reference }),
    answer: customerDataSchema,
    handler: ({ caller, body }) => exportCustomer(shop, body.email, actingAs(caller)),
  });

  route(app, 'POST /api/admin/customers/erase/preview', {
    who: 'owner',
    summary: 'What erasing a customer would end, and what is then left to do at the vendors',
    body: z.object({ email: reference }),
    answer: erasurePlanSchema,
    handler: ({ body }) => previewErasure(shop, body.email),
  });

  route(app, 'POST /api/admin/customers/erase', {
    who: 'owner',
    fresh: true,
    summary: 'Erase a customer, and keep their orders under a pseudonym',
    body: z.object({
      email: reference,
      revokeLicences: z.boolean().default(false),
      fingerprint,
      reason,
    }),
    answer: erasureSchema,
    handler: ({ caller, body }) => eraseCustomer(shop, body, actingAs(caller, body.reason)),
  });
};
