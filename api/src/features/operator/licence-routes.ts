import { limits } from '@aerodeck/shared-domain';
import { z } from 'zod';
import { actingAs } from '../../domain/history/acting';
import { deviceSchema } from '../../domain/licences/schemas';
import type { Caller } from '../../domain/tokens/caller';
import { emailSchema, idSchema, reasonSchema as reason } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';
import { extendLicences } from './extend-licences';
import { freeTheirDevice, listTheirDevices } from './free-device';
import { giveLicences } from './give-licences';
import { resendKeys } from './mail-keys';
import { previewChoice } from './preview-choice';
import { restrictLicences } from './restrict-licences';
import {
  choicePreviewSchema,
  licenceChangeSchema,
  referenceSchema as reference,
  resendingSchema,
  shownSchema as fingerprint,
} from './schemas';
import { mostDays } from './term';

const choice = {
  keys: z.array(reference).min(1).max(limits.quantity).optional(),
  orderId: idSchema.optional(),
  ownerId: idSchema.optional().describe('Leaves out the licences that are someone else’s'),
};
const term = { days: z.int().min(1).max(mostDays).optional(), until: z.iso.date().optional() };

const restrictions = [
  ['suspend', 'Stop licences from working until they are restored', 'suspended'],
  ['restore', 'Lift the operator’s suspension of licences', null],
  ['revoke', 'End licences and their billing for good', 'revoked'],
] as const;

const within = <Body>({ role }: Caller, body: Body): Body & { oneCustomer: boolean } => ({
  ...body,
  oneCustomer: role !== 'owner',
});

export const licenceChangeRoutes: Routes = (app, shop) => {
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
      requestId: idSchema.optional().describe('A repeat with the same one issues nothing more'),
      reason,
    }),
    answer,
    handler: ({ caller, body }) => giveLicences(shop, body, actingAs(caller, body.reason)),
  });

  route(app, 'POST /api/admin/licences/preview', {
    who: 'support',
    summary: 'What a change to some licences would touch',
    body: z.object({ ...choice, ...term }),
    answer: choicePreviewSchema,
    handler: ({ body }) => previewChoice(shop, body),
  });

  route(app, 'POST /api/admin/licences/extend', {
    who: 'support',
    summary: 'Give licences more time or support',
    body: z.object({ ...choice, ...term, fingerprint, reason }),
    answer,
    handler: ({ caller, body }) =>
      extendLicences(shop, within(caller, body), actingAs(caller, body.reason)),
  });

  for (const [name, summary, restriction] of restrictions) {
    route(app, `POST /api/admin/licences/${name}`, {
      who: restriction === 'revoked' ? 'owner' : 'support',
      summary,
      body: z.object({ ...choice, fingerprint, reason }),
      answer,
      handler: ({ caller, body }) =>
        restrictLicences(shop, within(caller, body), restriction, actingAs(caller, body.reason)),
    });
  }

  route(app, 'POST /api/admin/licences/resend', {
    who: 'support',
    summary: 'Mail keys again to those who have them',
    body: z.object({ reference, reason }),
    answer: resendingSchema,
    handler: ({ caller, body }) => resendKeys(shop, body.reference, actingAs(caller, body.reason)),
  });

  route(app, 'POST /api/admin/licences/devices', {
    who: 'support',
    summary: 'The devices of the licence with a key',
    body: z.object({ key: reference }),
    answer: z.object({ devices: z.array(deviceSchema) }),
    handler: async ({ body }) => ({ devices: await listTheirDevices(shop, body.key) }),
  });

  route(app, 'POST /api/admin/devices/free', {
    who: 'support',
    summary: 'Give a device’s place back to its licence',
    body: z.object({ id: idSchema, reason }),
    answer: z.object({ freed: z.boolean().describe('False if it was free already') }),
    handler: async ({ caller, body }) => ({
      freed: await freeTheirDevice(shop, body.id, actingAs(caller, body.reason)),
    }),
  });
};
