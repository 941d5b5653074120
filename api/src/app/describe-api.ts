import type { Catalogue } from '@aerodeck/shared-domain';
import Fastify from 'fastify';
import { randomBytes } from 'node:crypto';
import type { ShopBrand } from '../domain/shop';
import { createShop } from './create-api';
import type { ApiOptions } from './options';
import { serveApi } from './serve-api';

/** The OpenAPI document. The routes are only registered, so nothing needs a database or a vendor. */
export async function describeApi(catalogue: Catalogue, brand?: ShopBrand): Promise<unknown> {
  const options: ApiOptions = {
    database: {} as ApiOptions['database'],
    files: {} as ApiOptions['files'],
    catalogue,
    brand,
    shopUrl: 'http://localhost',
    supportUrl: 'http://localhost',
    mail: { smtpUrl: 'smtp://localhost', from: 'unused@localhost' },
    trustedOrigins: [],
    adminToken: 'unused',
    signingKeys: [randomBytes(32).toString('base64')],
    paddle: { environment: 'sandbox', apiKey: 'unused', webhookSecrets: [] },
    log: console,
  };
  const app = Fastify().register((scope) => serveApi(scope, createShop(options), options));
  const answer = await app.inject('/api/openapi.json');
  await app.close();
  return answer.json();
}
