// Writes the types that a build without a record is taken to have: those of commit 8189f70.
//
//   git worktree add ../first 8189f70 && npm --prefix ../first ci --ignore-scripts
//   node scripts/record-first-release.js ../first
//
// It adds files to that checkout. Run it again only when the form of a record changes.
import { execFileSync } from 'node:child_process';
import { appendFileSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { register } from 'tsx/esm/api';
import { root } from './steps/run.js';

register();
const { fieldTypes, openSource } = await import('../federation/src/build/types/open-source.ts');
const { recordOperations, recordTypes } =
  await import('../federation/src/build/types/record-types.ts');
const { shapeWriter } = await import('../federation/src/build/types/write-shape.ts');
const { pack, unpack } = await import('../federation/src/types/pack.ts');

if (!process.argv[2]) throw new Error('Give the folder of a checkout of commit 8189f70.');
const checkout = path.resolve(process.argv[2]);
const there = (file) => path.join(checkout, file);
const copy = (file, to = file) => copyFileSync(path.join(root, file), there(to));

/** That commit typed its calls by hand, so the types of its operations come from its own document. */
async function addRecorded() {
  copy('api/src/app/describe-api.ts', 'api/src/describe-api.ts');
  const print = `
    import { describeApi } from './api/src/describe-api';
    import { loadCatalogue } from './api/src';
    console.log(JSON.stringify(await describeApi(await loadCatalogue('shared-domain/catalogue.json'))));`;
  const document = execFileSync(
    process.execPath,
    ['--import=tsx', '--input-type=module', '-e', print],
    { cwd: checkout },
  );
  const types = await openapiTypescript(JSON.parse(document), { defaultNonNullable: false });
  const domain = 'shared-domain/src';
  writeFileSync(there(`${domain}/core/api/generated.ts`), astToString(types));
  copy(`${domain}/core/api/operations.ts`);
  copy(`${domain}/contract/recorded.ts`);
  appendFileSync(there(`${domain}/core/index.ts`), "export type * from './api/operations';\n");
  appendFileSync(there(`${domain}/contract/index.ts`), 'export interface ExtensionPoints {}\n');
  const manifest = JSON.parse(readFileSync(there('shared-domain/package.json'), 'utf8'));
  manifest.exports['./recorded'] = './src/contract/recorded.ts';
  writeFileSync(there('shared-domain/package.json'), JSON.stringify(manifest));
}

await addRecorded();
const records = {};
for (const folder of ['shell', 'mfe-catalogue', 'mfe-account', 'mfe-auth']) {
  const dir = there(folder);
  const { default: config } = await import(pathToFileURL(path.join(dir, 'module.config.ts')));
  const source = openSource({ dir, config });
  const own = (records[config.name] = unpack(recordTypes({ dir, config }, source).types));
  if (config.kind !== 'host') continue;

  // A module of any other name may have used everything.
  const all = fieldTypes(source.checker, source.recorded('operations')).keys();
  const needs = { operations: new Map([...all].map((name) => [name, true])) };
  const writer = shapeWriter(source, () => true);
  const operations = recordOperations({ source, needs, writer });
  records['*'] = { exports: {}, imports: own.exports, gives: {}, takes: {}, ...operations };
}

const table = [];
const packed = Object.entries(records).map(([name, record]) => [
  name,
  { ...pack(record, table), table: undefined },
]);
const text = JSON.stringify({ records: Object.fromEntries(packed), table });
writeFileSync(path.join(root, 'federation/src/types/first-release.json'), `${text}\n`);
