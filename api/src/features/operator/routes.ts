import { limits } from '@aerodeck/shared-domain';
import { z } from 'zod';
import { emailSchema, idSchema } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';
import { listNames } from './backlog';
import { eraseCustomer } from './erase-customer';
import { exportCustomer } from './export-customer';
import { extendLicences } from './extend-licences';
import { find } from './find';
import { giveLicences } from './give-licences';
import { resendKeys } from './mail-keys';
import { moveOrder } from './move-order';
import { actions } from './remedies';
import { resolveItem } from './resolve-item';
import { restrictLicences } from './restrict-licences';
import {
  customerDataSchema,
  erasureSchema,
  findingsSchema,
  licenceChangeSchema,
  orderMoveSchema,
  reasonSchema as reason,
  referenceSchema as reference,
  resendingSchema,
} from './schemas';
import { mostDays } from './term';

// Keys and addresses travel in bodies, even to be read, because URLs end up in logs.

const choice = {
  keys: z.array(reference).min(1).max(limits.quantity).optional(),
  orderId: idSchema.optional(),
};
const term = { days: z.int().min(1).max(mostDays).optional(), until: z.iso.date().optional() };
const resolution = { list: z.enum(listNames), id: reference, action: z.enum(actions) };

const restrictions = [
  ['suspend', 'Stop licences from working until they are restored', 'suspended'],
  ['restore', 'Lift the operator’s suspension of licences', null],
  ['revoke', 'End licences and their billing for good', 'revoked'],
] as const;

export const operatorRoutes: Routes = (app, shop) => {
  const answer = licenceChangeSchema;

  route(app, 'POST /api/admin/licences/issue', {
    who: 'operator',
    summary: 'Issue licences without a payment, and mail their keys',
    body: z.object({
      email: emailSchema,
      product: reference,
      quantity: z.int().min(1).max(limits.quantity).default(1),
      addOns: z.array(reference).max(20).default([]),
      ...term,
      reason,
    }),
    answer,
    handler: ({ body }) => giveLicences(shop, body, body.reason),
  });

  route(app, 'POST /api/admin/licences/extend', {
    who: 'operator',
    summary: 'Give licences more time or support',
    body: z.object({ ...choice, ...term, reason }),
    answer,
    handler: ({ body }) => extendLicences(shop, body, body.reason),
  });

  for (const [name, summary, restriction] of restrictions) {
    route(app, `POST /api/admin/licences/${name}`, {
      who: 'operator',
      summary,
      body: z.object({ ...choice, reason }),
      answer,
      handler: ({ body }) => restrictLicences(shop, body, restriction, body.reason),
    });
  }

  route(app, 'POST /api/admin/licences/resend', {
    who: 'operator',
    summary: 'Mail keys again to those who have them',
    body: z.object({ reference, reason }),
    answer: resendingSchema,
    handler: ({ body }) => resendKeys(shop, body.reference, body.reason),
  });

  route(app, 'POST /api/admin/searches', {
    who: 'operator',
    summary: 'Look up a key, address, order, invoice or subscription, with its timeline',
    body: z.object({ reference, limit: z.int().min(1).max(10_000).default(100) }),
    answer: findingsSchema,
    handler: ({ body }) => find(shop, body.reference, body.limit),
  });

  route(app, 'POST /api/admin/orders/move', {
    who: 'operator',
    summary: 'Move an order to another address, with new keys',
    body: z.object({ orderId: idSchema, email: emailSchema, reason }),
    answer: orderMoveSchema,
    handler: ({ body }) => moveOrder(shop, body.orderId, body.email, body.reason),
  });

  route(app, 'POST /api/admin/settlements', {
    who: 'operator',
    summary: 'Fulfil, retry or dismiss an item that the shop could not deal with alone',
    body: z.object({ ...resolution, reason }),
    answer: z.object(resolution),
    handler: ({ body }) => resolveItem(shop, body, body.reason),
  });

  route(app, 'POST /api/admin/customers/export', {
    who: 'operator',
    summary: 'All that the shop stores about an address',
    body: z.object({ email: reference }),
    answer: customerDataSchema,
    handler: ({ body }) => exportCustomer(shop, body.email),
  });

  route(app, 'POST /api/admin/customers/erase', {
    who: 'operator',
    summary: 'Erase a customer, and keep their orders under a pseudonym',
    body: z.object({ email: reference, revokeLicences: z.boolean().default(false), reason }),
    answer: erasureSchema,
    handler: ({ body }) => eraseCustomer(shop, body, body.reason),
  });
};
