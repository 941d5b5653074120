import { z } from 'zod';
import { accountRoles, memberRoles } from '../../domain/members/roles';
import { timeSchema } from '../../platform/http/schemas';

export const roleSchema = z.enum(memberRoles);

const account = {
  name: z.string().describe('Its owner’s address, until it is given a name'),
  email: z.string().describe('Its owner’s address, to which its purchases belong'),
};
const offeredUntil = timeSchema.nullable().describe('Set while the owner offers them the account');

export const accountsSchema = z.object({
  accounts: z.array(
    z.object({
      id: z.string(),
      ...account,
      role: z.enum(accountRoles),
      memberId: z.string().nullable().describe('Null for the caller’s own account'),
      isShared: z.boolean().describe('Whether it has members, or has lately had or invited any'),
      offeredUntil,
    }),
  ),
  invitations: z.array(
    z.object({ id: z.string(), ...account, role: roleSchema, expiresAt: timeSchema }),
  ),
});
export type Accounts = z.infer<typeof accountsSchema>;

export const membersSchema = z.object({
  members: z.array(
    z.object({
      id: z.string(),
      email: z.string(),
      role: roleSchema,
      state: z.enum(['invited', 'expired', 'joined', 'left']),
      since: timeSchema,
      expiresAt: timeSchema.nullable().describe('Of an invitation'),
      offeredUntil,
    }),
  ),
});
export type Members = z.infer<typeof membersSchema>;

export const seenKeysSchema = z.object({
  keys: z.number().describe('How many of the keys that they could see are unchanged'),
  holders: z.number().describe('How many of those are held by students'),
  devices: z.number().describe('How many devices are activated with them'),
  offlineDevices: z.number().describe('How many of those were activated offline, and stay'),
  transfers: z.number().describe('How many are on offer to someone'),
  fingerprint: z.string(),
});
export type SeenKeys = z.infer<typeof seenKeysSchema>;
