import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { emailSchema, idSchema, plainTextSchema } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';
import { httpLimits } from '../limits';
import { changeRole, nameAccount, removeMember } from './change-member';
import { cancelHandOver, offerAccount, takeOver } from './hand-over';
import { acceptInvitation, inviteMember } from './invite-member';
import { listAccounts, listMembers } from './read-members';
import { previewSeenKeys, replaceSeenKeys } from './replace-seen-keys';
import { accountsSchema, membersSchema, roleSchema, seenKeysSchema } from './schemas';

const params = z.object({ id: idSchema });
const config = { rateLimit: { max: httpLimits.invitationsPerMinute } };
const entered = z.object({ accountId: z.string() });
const response = { 204: z.undefined().describe('Done') };
const done = (reply: FastifyReply) => (): FastifyReply => reply.code(204).send();

export const memberRoutes: Routes = (app, shop) => {
  route(app, 'GET /api/accounts', {
    who: 'customer',
    access: 'personal',
    summary: 'The caller’s own account, then those they are a member of, and their invitations',
    answer: accountsSchema,
    handler: ({ person }) => listAccounts(shop, person),
  });

  route(app, 'PUT /api/account-name', {
    who: 'customer',
    summary: 'Name the account. An empty name removes it',
    body: z.object({ name: plainTextSchema.max(100) }),
    response,
    handler: ({ customer, body }, reply) =>
      nameAccount(shop, customer.id, body.name).then(done(reply)),
  });

  route(app, 'GET /api/members', {
    who: 'customer',
    summary: 'The account’s members, its invitations, and those who have lately left',
    answer: membersSchema,
    handler: ({ customer }) => listMembers(shop, customer.id),
  });

  route(app, 'POST /api/members', {
    who: 'customer',
    config,
    summary: 'Invite someone to the account',
    body: z.object({ email: emailSchema, role: roleSchema }),
    answer: z.object({ id: z.string() }),
    handler: (request) => inviteMember(shop, request, request.body),
  });

  route(app, 'POST /api/members/:id/accept', {
    who: 'customer',
    access: 'personal',
    summary: 'Accept an invitation',
    params,
    body: z
      .object({ role: roleSchema.optional().describe('The role shown. Refused if it differs') })
      .nullish(),
    answer: entered,
    handler: ({ person, params: { id }, body }) => acceptInvitation(shop, person, id, body?.role),
  });

  route(app, 'PUT /api/members/:id/role', {
    who: 'customer',
    config,
    summary: 'Change a member’s role',
    params,
    body: z.object({ role: roleSchema }),
    response,
    handler: (request, reply) =>
      changeRole(shop, request, request.params.id, request.body.role).then(done(reply)),
  });

  route(app, 'DELETE /api/members/:id', {
    who: 'customer',
    access: 'personal',
    summary: 'Leave or decline. The owner and admins of the member’s account remove or withdraw',
    params,
    response,
    handler: ({ person, params: { id } }, reply) =>
      removeMember(shop, person, id).then(done(reply)),
  });

  route(app, 'GET /api/members/:id/keys', {
    who: 'customer',
    summary: 'What replacing the keys that a former member could see would do',
    params,
    answer: seenKeysSchema,
    handler: (request) => previewSeenKeys(shop, request, request.params.id),
  });

  route(app, 'POST /api/members/:id/replace-keys', {
    who: 'customer',
    summary: 'Replace those keys, clear their online devices, and mail the holders their new ones',
    params,
    body: z.object({ fingerprint: z.string().max(100).optional() }).nullish(),
    answer: z.object({ replaced: z.number() }),
    handler: (request) =>
      replaceSeenKeys(shop, request, request.params.id, request.body?.fingerprint),
  });
};

export const handOverRoutes: Routes = (app, shop) => {
  route(app, 'POST /api/members/:id/hand-over', {
    who: 'customer',
    access: 'owner',
    config,
    summary: 'Offer the account to a member, in place of any earlier offer',
    params,
    response,
    handler: (request, reply) => offerAccount(shop, request, request.params.id).then(done(reply)),
  });

  route(app, 'DELETE /api/members/:id/hand-over', {
    who: 'customer',
    access: 'personal',
    summary: 'Decline that offer or, as the owner, withdraw it',
    params,
    response,
    handler: ({ person, params: { id } }, reply) =>
      cancelHandOver(shop, person, id).then(done(reply)),
  });

  route(app, 'POST /api/members/:id/take-over', {
    who: 'customer',
    access: 'personal',
    summary: 'Become the owner of an account that is on offer. Its owner becomes an admin',
    params,
    answer: entered,
    handler: ({ person, params: { id } }) => takeOver(shop, person, id),
  });
};
