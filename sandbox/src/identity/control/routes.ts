import type { FastifyPluginAsync } from 'fastify';
import { z } from 'zod';
import { sendPage } from '../../pages/layout';
import { CognitoError, invalidParameter } from '../cognito-error';
import { parse } from '../operations/operation';
import type { Pool } from '../pool';
import type { User } from '../user';
import { findUser } from '../users';
import { actionsFor } from './actions';
import { createUser } from './create-user';
import { usersPage } from './users-page';

const newUser = {
  email: z.string().max(254),
  password: z.string(),
  emailVerified: z.boolean().optional(),
};

/** The users page, and the same controls as JSON for tests. */
export function controlRoutes(pool: Pool): FastifyPluginAsync {
  return async (app) => {
    app.setErrorHandler((error, request, reply) => {
      if (!(error instanceof CognitoError)) throw error;
      const status = error.name === 'UserNotFoundException' ? 404 : 400;
      reply.code(status);
      if (!request.url.startsWith('/control/')) {
        return sendPage(reply, usersPage(pool, '', error.message));
      }
      return reply
        .type('application/problem+json')
        .send({ title: error.name, status, detail: error.message });
    });

    app.post('/control/users', (request) => createUser(pool, parse(newUser, request.body)));

    app.post('/control/users/actions', (request) => {
      const { status, enabled, attributes, mfa } = applyAction(pool, request.body);
      return { status, enabled, attributes, appSecret: mfa.secret };
    });

    app.get('/users', (request, reply) => {
      const { search } = parse({ search: z.string().optional() }, request.query);
      return sendPage(reply, usersPage(pool, search));
    });

    app.post('/users', async (request, reply) => {
      await createUser(pool, parse(newUser, request.body));
      return reply.redirect('/users', 303);
    });

    app.post('/users/actions', (request, reply) => {
      applyAction(pool, request.body);
      return reply.redirect('/users', 303);
    });
  };
}

function applyAction(pool: Pool, body: unknown): User {
  const input = parse({ user: z.string(), action: z.string() }, body);
  const user = findUser(pool, input.user.trim());
  if (!user) throw new CognitoError('UserNotFoundException', `There is no user ${input.user}.`);
  const offered = new Map(actionsFor(user));
  const action = offered.get(input.action);
  if (!action) throw invalidParameter(`The actions are ${[...offered.keys()].join(', ')}.`);
  action.run(user, pool);
  pool.save();
  return user;
}
