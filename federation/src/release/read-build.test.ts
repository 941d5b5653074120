import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { remote, temporaryFolder } from '../testing/builds';
import { readBuild } from './read-build';

const build = remote('account', '1.0.0');
const withManifest = (changes) => (dir) =>
  writeFileSync(path.join(dir, 'manifest.json'), JSON.stringify({ ...build.manifest, ...changes }));

test.each([
  ['no manifest', (dir) => rmSync(path.join(dir, 'manifest.json')), 'manifest.json is missing'],
  [
    'half a manifest',
    (dir) => writeFileSync(path.join(dir, 'manifest.json'), '{"for'),
    'is not valid JSON',
  ],
  ['a missing chunk', (dir) => rmSync(path.join(dir, 'page.js')), 'page.js is missing'],
  [
    'half a chunk',
    (dir) => writeFileSync(path.join(dir, 'page.js'), '//'),
    'page.js differs from the manifest',
  ],
  [
    'a file outside it',
    withManifest({ files: { '../secret': { integrity: '', size: 0 } } }),
    'is not valid: files',
  ],
  ['a version that is a path', withManifest({ version: '1/../..' }), 'is not valid: version'],
  ['a later format', withManifest({ format: 2 }), 'needs a newer aerodeck'],
])('a dist folder with %s is refused', async (_, damage, message) => {
  const dir = temporaryFolder();
  for (const [file, bytes] of build.files) writeFileSync(path.join(dir, file), bytes);
  withManifest({})(dir);
  expect(await readBuild(dir)).toEqual(build);
  damage(dir);
  await expect(readBuild(dir)).rejects.toThrow(message);
});
