import type { FastifyPluginAsync } from 'fastify';
import { browserScript } from '../pages/browser-script';
import { cognitoRoutes } from './cognito-routes';
import { createUser, type NewUser, type UserTokens } from './control/create-user';
import { controlRoutes } from './control/routes';
import { redirectToPlainHttp } from './oauth/redirect-to-plain-http';
import { oauthRoutes } from './oauth/routes';
import { clientId, openPool, userPoolId, type PoolOptions } from './pool';

export interface IdentitySettings {
  userPoolId: string;
  clientId: string;
  endpoint: string;
  issuer: string;
  /** Without a scheme, as Amplify wants it. */
  oauthDomain: string;
}

export interface Identity {
  routes: FastifyPluginAsync;
  settings(): IdentitySettings;
  createUser(details: NewUser): Promise<UserTokens>;
  /** What the shop's pages must run to reach the OAuth routes. */
  browserScript(): string;
}

/** A stand-in for a Cognito user pool with one app client and a hosted domain. */
export function createIdentity(options: PoolOptions & { shopUrl?: string }): Identity {
  const { url, shopUrl } = options;
  const pool = openPool(options);
  return {
    async routes(app) {
      await app.register(cognitoRoutes(pool));
      await app.register(oauthRoutes(pool, shopUrl));
      await app.register(controlRoutes(pool));
    },
    settings: () => ({
      userPoolId,
      clientId,
      endpoint: `${url()}/cognito`,
      issuer: pool.issuer(),
      oauthDomain: new URL(url()).host,
    }),
    createUser: (details) => createUser(pool, details),
    browserScript: () => browserScript(redirectToPlainHttp, url()),
  };
}
