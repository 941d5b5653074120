import { createHash, randomUUID } from 'node:crypto';
import type { FastifyPluginAsync, FastifyReply } from 'fastify';
import { z } from 'zod';
import { html } from '../../pages/html';
import { sendPage } from '../../pages/layout';
import { allowAnyOrigin } from '../allow-any-origin';
import { ExpiringMap } from '../expiring-map';
import { clientId, type Pool } from '../pool';
import { startSession } from '../tokens';
import { federatedUser, providerPage, providers } from './provider';

const tokenRequest = z.object({
  grant_type: z.literal('authorization_code'),
  client_id: z.literal(clientId),
  code: z.string(),
  code_verifier: z.string(),
  redirect_uri: z.string(),
});

const providerAnswer = z.object({
  email: z.string().trim().pipe(z.email()),
  verified: z.string().optional(),
});

/** The authorisation-code flow with PKCE, as Cognito's hosted domain offers it. */
export function oauthRoutes(pool: Pool, shopUrl?: string): FastifyPluginAsync {
  const grants = new ExpiringMap<{ sub: string; challenge: string; redirectUri: string }>(300_000);
  const returnAddress = z.string().refine((address) => isShop(address, shopUrl));
  const logoutRequest = z.object({ client_id: z.literal(clientId), logout_uri: returnAddress });
  const authoriseRequest = z.object({
    client_id: z.literal(clientId),
    response_type: z.literal('code'),
    redirect_uri: returnAddress,
    identity_provider: z.enum(providers),
    state: z.string(),
    code_challenge: z.string(),
    code_challenge_method: z.literal('S256'),
  });

  return async (app) => {
    app.get('/oauth2/authorize', (request, reply) => {
      const query = authoriseRequest.safeParse(request.query);
      if (!query.success) return refuse(reply, query.error);
      const { identity_provider, redirect_uri, state } = query.data;
      const cancelUrl = withQuery(redirect_uri, { error: 'access_denied', state });
      return sendPage(reply, providerPage(identity_provider, cancelUrl));
    });

    app.post('/oauth2/authorize', (request, reply) => {
      const query = authoriseRequest.safeParse(request.query);
      if (!query.success) return refuse(reply, query.error);
      const answer = providerAnswer.safeParse(request.body);
      if (!answer.success) return refuse(reply, answer.error);
      const { identity_provider, redirect_uri: redirectUri, state, code_challenge } = query.data;
      const { email, verified } = answer.data;
      const user = federatedUser(pool, identity_provider, email, verified !== undefined);
      pool.save();
      if (!user.enabled) {
        const error = { error: 'invalid_request', error_description: 'User is disabled.' };
        return reply.redirect(withQuery(redirectUri, { ...error, state }));
      }
      const code = randomUUID();
      grants.set(code, { sub: user.sub, challenge: code_challenge, redirectUri });
      return reply.redirect(withQuery(redirectUri, { code, state }));
    });

    app.get('/logout', (request, reply) => {
      const query = logoutRequest.safeParse(request.query);
      return query.success ? reply.redirect(query.data.logout_uri) : refuse(reply, query.error);
    });

    await app.register(async (tokenApp) => {
      allowAnyOrigin(tokenApp, '/oauth2/token');
      tokenApp.post('/oauth2/token', async (request, reply) => {
        const { data } = tokenRequest.safeParse(request.body);
        if (!data) return reply.code(400).send({ error: 'invalid_request' });
        const grant = grants.get(data.code);
        grants.delete(data.code);
        const user = grant && pool.users[grant.sub];
        const proof = createHash('sha256').update(data.code_verifier).digest('base64url');
        if (
          !user?.enabled ||
          grant?.challenge !== proof ||
          grant.redirectUri !== data.redirect_uri
        ) {
          return reply.code(400).send({ error: 'invalid_grant' });
        }
        const tokens = await startSession(pool, user);
        pool.save();
        return {
          access_token: tokens.AccessToken,
          id_token: tokens.IdToken,
          refresh_token: tokens.RefreshToken,
          token_type: tokens.TokenType,
          expires_in: tokens.ExpiresIn,
        };
      });
    });
  };
}

/** Stands in for an app client's list of callback addresses. */
function isShop(address: string, shopUrl: string | undefined): boolean {
  if (!URL.canParse(address)) return false;
  const { origin } = new URL(address);
  const isLoopback = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/.test(origin);
  return isLoopback || (shopUrl !== undefined && origin === new URL(shopUrl).origin);
}

function withQuery(address: string, query: Record<string, string>): string {
  const url = new URL(address);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  return url.href;
}

function refuse(reply: FastifyReply, error: z.ZodError): FastifyReply {
  const names = error.issues.map(({ path }) => path.join('.')).join(', ');
  return sendPage(reply.code(400), {
    title: 'This request is not valid',
    body: html`<p class="notice error">Missing or not allowed: ${names}.</p>`,
  });
}
