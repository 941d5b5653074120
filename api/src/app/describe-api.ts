import type { Catalogue } from '@aerodeck/shared-domain';
import Fastify from 'fastify';
import { randomBytes } from 'node:crypto';
import { createApi } from './create-api';
import type { ApiOptions } from './options';

/** The OpenAPI document. The routes are only registered, so nothing needs a database or a vendor. */
export async function describeApi(catalogue: Catalogue): Promise<unknown> {
  const api = await createApi({
    database: {} as ApiOptions['database'],
    catalogue,
    shopUrl: 'http://localhost',
    supportUrl: 'http://localhost',
    mail: { smtpUrl: 'smtp://localhost', from: 'unused@localhost' },
    trustedOrigins: [],
    adminToken: 'unused',
    signingKeys: [randomBytes(32).toString('base64')],
    paddle: { environment: 'sandbox', apiKey: 'unused', webhookSecrets: [] },
    log: console,
  });
  const app = Fastify().register(api.routes);
  const answer = await app.inject('/api/openapi.json');
  await app.close();
  return answer.json();
}
