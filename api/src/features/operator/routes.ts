import { limits } from '@aerodeck/shared-domain';
import { z } from 'zod';
import { actingAs } from '../../domain/history/acting';
import { emailSchema, idSchema, reasonSchema as reason } from '../../platform/http/schemas';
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
    who: 'owner',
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
    handler: ({ caller, body }) => giveLicences(shop, body, actingAs(caller, body.reason)),
  });

  route(app, 'POST /api/admin/licences/extend', {
    who: 'support',
    summary: 'Give licences more time or support',
    body: z.object({ ...choice, ...term, reason }),
    answer,
    handler: ({ caller, body }) => extendLicences(shop, body, actingAs(caller, body.reason)),
  });

  for (const [name, summary, restriction] of restrictions) {
    route(app, `POST /api/admin/licences/${name}`, {
      who: restriction === 'revoked' ? 'owner' : 'support',
      summary,
      body: z.object({ ...choice, reason }),
      answer,
      handler: ({ caller, body }) =>
        restrictLicences(shop, body, restriction, actingAs(caller, body.reason)),
    });
  }

  route(app, 'POST /api/admin/licences/resend', {
    who: 'support',
    summary: 'Mail keys again to those who have them',
    body: z.object({ reference, reason }),
    answer: resendingSchema,
    handler: ({ caller, body }) => resendKeys(shop, body.reference, actingAs(caller, body.reason)),
  });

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
    body: z.object({ orderId: idSchema, email: emailSchema, reason }),
    answer: orderMoveSchema,
    handler: ({ caller, body }) =>
      moveOrder(shop, body.orderId, body.email, actingAs(caller, body.reason)),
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

  route(app, 'POST /api/admin/customers/erase', {
    who: 'owner',
    fresh: true,
    summary: 'Erase a customer, and keep their orders under a pseudonym',
    body: z.object({ email: reference, revokeLicences: z.boolean().default(false), reason }),
    answer: erasureSchema,
    handler: ({ caller, body }) => eraseCustomer(shop, body, actingAs(caller, body.reason)),
  });
};
