import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';

const root = fileURLToPath(new URL('..', import.meta.url));
const writes =
  /(?:insertInto|updateTable|deleteFrom)\(\s*'(\w+)'|(?:insertAll|updateRows)\(\s*\w+,\s*'(\w+)'|\n {2}table: '(\w+)'|(?:insert into|delete from) (\w+)|\bupdate (\w+)\s+set\b/g;

test('each table is written by one folder', () => {
  const writers = {};
  for (const file of readdirSync(root, { recursive: true })) {
    if (!file.endsWith('.ts') || /\.test\.ts$|^testing|migrations|schema.(rows|migrate)/.test(file))
      continue;
    for (const [, ...names] of readFileSync(join(root, file), 'utf8').matchAll(writes)) {
      const table = names.join('').replace(/_(.)/g, (_, letter) => letter.toUpperCase());
      writers[table] = new Set([...(writers[table] ?? []), dirname(file)]);
    }
  }
  const declared = readFileSync(join(root, 'domain/schema/tables.ts'), 'utf8').split(
    'interface Tables',
  )[1];
  const tables = [...declared.matchAll(/^ {2}(\w+):/gm)].map(([, name]) => name);
  expect(Object.keys(writers).sort()).toEqual(tables.sort());
  expect(Object.entries(writers).filter(([, folders]) => folders.size > 1)).toEqual([]);
});
