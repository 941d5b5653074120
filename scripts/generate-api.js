import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import Fastify from 'fastify';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { register } from 'tsx/esm/api';
import { root } from './steps/run.js';

const target = 'shared-domain/src/core/api/generated.ts';
const header = '// Written by `npm run generate:api` from the routes’ schemas. Do not edit.\n\n';

/** The routes are only registered, so nothing reaches for a database or a vendor. */
async function readDocument() {
  register();
  const { createApi, loadCatalogue } = await import('@aerodeck/api');
  const api = await createApi({
    database: {},
    catalogue: await loadCatalogue(path.join(root, 'shared-domain/catalogue.json')),
    shopUrl: 'http://localhost',
    trustedOrigins: [],
    adminToken: 'unused',
    signingKeys: [randomBytes(32).toString('base64')],
    paddle: { environment: 'sandbox', apiKey: 'unused', webhookSecrets: [] },
    log: console,
  });
  const app = Fastify().register(api.routes);
  return (await app.inject('/api/openapi.json')).json();
}

/** Every operation fails with the same problem details, so they are written once. */
function liftProblem(document) {
  for (const { responses } of Object.values(document.paths).flatMap(Object.values)) {
    document.components.schemas.Problem = responses['4XX'].content['application/json'].schema;
    delete responses['4XX'];
    delete responses['5XX'];
  }
  return document;
}

const types = await openapiTypescript(liftProblem(await readDocument()), {
  defaultNonNullable: false,
});
const text = header + astToString(types);
const file = path.join(root, target);

if (!process.argv.includes('--check')) {
  writeFileSync(file, text);
} else if (readFileSync(file, 'utf8').replaceAll('\r\n', '\n') !== text) {
  console.error(`${target} does not match the routes’ schemas. Run \`npm run generate:api\`.`);
  process.exitCode = 1;
}
