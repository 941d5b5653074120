import { z } from 'zod';
import { deviceSchema, licenceSchema, restrictionSchema } from '../../domain/licences/schemas';
import { memberRoles } from '../../domain/members/roles';
import { orderPageSchema } from '../../domain/orders/schemas';
import { timeSchema } from '../../platform/http/schemas';

const next = z.string().nullable();

const placeSchema = z.object({
  customerId: z.string(),
  email: z.string(),
  name: z.string().nullable().describe('Of that customer’s account'),
  role: z.enum(memberRoles),
  hasJoined: z.boolean().describe('False while they are only invited'),
});

export const customerSchema = z.object({
  id: z.string(),
  email: z.string().nullable().describe('Null for a customer who was erased'),
  formerEmails: z.array(z.string()),
  hasSignedIn: z.boolean(),
  licences: z.number().describe('How many they own'),
  seats: z.number().describe('How many they hold'),
  name: z.string().nullable().describe('Of their account'),
  members: z.array(placeSchema).describe('The people in their account'),
  memberships: z.array(placeSchema).describe('The accounts that they are in'),
});
export type CustomerFacts = z.infer<typeof customerSchema>;

export const theirLicencesSchema = z.object({
  licences: z.array(
    licenceSchema.extend({
      ownerId: z.string(),
      ownerEmail: z.string(),
      holderId: z.string().nullable(),
      orderId: z.string().nullable(),
      source: z.enum(['order', 'seat-change', 'import', 'operator']),
      restriction: restrictionSchema.describe('What staff decided. A chargeback also suspends'),
      invoiceCancelled: z.boolean().describe('It was released for an invoice that was not paid'),
      devices: z.array(deviceSchema),
    }),
  ),
  next,
});
export type TheirLicences = z.infer<typeof theirLicencesSchema>;

export const mailPageSchema = z.object({
  mail: z.array(
    z.object({
      id: z.string(),
      recipient: z.string(),
      subject: z.string(),
      status: z.enum(['waiting', 'sent', 'refused']),
      error: z.string().nullable(),
      at: timeSchema,
    }),
  ),
  next,
});
export type MailPage = z.infer<typeof mailPageSchema>;

export const theirOrdersSchema = orderPageSchema.extend({
  orders: z.array(
    orderPageSchema.shape.orders.element.extend({
      partner: z.string().nullable().describe('Who is credited with the sale'),
    }),
  ),
});
