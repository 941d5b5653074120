import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { register } from 'tsx/esm/api';
import { root } from './steps/run.js';

const target = 'shared-domain/src/core/api/generated.ts';
const header = '// Written by `npm run generate:api` from the routes’ schemas. Do not edit.\n\n';

async function readDocument() {
  register();
  const { describeApi, loadCatalogue } = await import('@aerodeck/api');
  return describeApi(await loadCatalogue(path.join(root, 'shared-domain/catalogue.json')));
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
