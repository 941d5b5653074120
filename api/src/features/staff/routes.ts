import { z } from 'zod';
import { roles } from '../../domain/staff/roles';
import { invitationDays, listStaff } from '../../domain/staff/staff';
import {
  emailSchema,
  knownEmailSchema,
  reasonSchema,
  timeSchema,
} from '../../platform/http/schemas';
import { route, type Routes } from '../feature';
import { changeStaff } from './change-staff';

const role = z.enum(roles);

const staffSchema = z.object({
  staff: z.array(
    z.object({
      email: z.string(),
      role,
      signedIn: z.boolean().describe('Whether the role is tied to a sign-in yet'),
      expired: z.boolean().describe(`Whether nobody took it up within ${invitationDays} days`),
      addedAt: timeSchema,
    }),
  ),
});
export type StaffList = z.infer<typeof staffSchema>;

export const staffRoutes: Routes = (app, shop) => {
  async function everyone(): Promise<StaffList> {
    const staff = (await listStaff(shop.db)).map(({ email, role, sub, isExpired, addedAt }) => ({
      email,
      role,
      signedIn: sub !== null,
      expired: isExpired,
      addedAt: addedAt.toISOString(),
    }));
    return { staff };
  }

  route(app, 'GET /api/admin/me', {
    who: 'support',
    summary: 'Who is calling, and with which role',
    answer: z.object({ name: z.string(), role }),
    handler: async ({ caller }) => ({ name: caller.name, role: caller.role ?? 'support' }),
  });

  route(app, 'GET /api/admin/staff', {
    who: 'owner',
    summary: 'Everyone on the staff',
    answer: staffSchema,
    handler: everyone,
  });

  route(app, 'POST /api/admin/staff', {
    who: 'owner',
    fresh: true,
    summary: 'Add someone to the staff, or change their role',
    body: z.object({ email: emailSchema, role, reason: reasonSchema.optional() }),
    answer: staffSchema,
    handler: ({ caller, body }) => changeStaff(shop, caller, body).then(everyone),
  });

  route(app, 'POST /api/admin/staff/remove', {
    who: 'owner',
    fresh: true,
    summary: 'Take someone off the staff at once',
    body: z.object({ email: knownEmailSchema, reason: reasonSchema.optional() }),
    answer: staffSchema,
    handler: ({ caller, body }) =>
      changeStaff(shop, caller, { ...body, role: null }).then(everyone),
  });
};
