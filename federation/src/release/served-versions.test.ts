import { beforeEach, expect, test } from '@jest/globals';
import { integrityOf } from '../format/integrity';
import { author, release, releaseFirst, remote, temporaryFolder } from '../testing/builds';
import { prune } from './prune';
import { publish } from './publish';
import { servedVersions } from './served-versions';
import { openReleaseStore } from './store';

/** Line 1, column 11 of its `page.js` is line 3, column 5 of `src/page.tsx`. */
function mapped(version) {
  const build = remote('account', version);
  const map = Buffer.from(
    JSON.stringify({ version: 3, sources: ['src/page.tsx'], mappings: 'UAEI' }),
  );
  build.manifest.sourceMaps = { 'page.js.map': { integrity: integrityOf(map), size: map.length } };
  build.files.set('page.js.map', map);
  return build;
}

let store;
beforeEach(async () => {
  store = await openReleaseStore({ location: temporaryFolder(), stamp: 'test' });
  await releaseFirst(store);
});

async function locate(version, file = 'page.js') {
  const served = servedVersions(store);
  served.follow(await store.latest());
  return served.locate({ module: 'account', version, file, line: 1, column: 11 });
}
const mapsIn = async (prefix) =>
  (await store.storage.list(prefix)).map(({ key }) => key).filter((key) => key.endsWith('.map'));

test('a place is given in its source, or in the script of a build without maps', async () => {
  await release(store, mapped('2.0.0'));
  expect(await locate('2.0.0')).toBe('src/page.tsx:3:5');
  expect(await locate('1.0.0')).toBe('page.js:1:11');
});

test('a file or version that no visitor gets has no places', async () => {
  await publish(store, mapped('2.0.0'));
  expect(await locate('2.0.0')).toBeUndefined();
  expect(await locate('1.0.0', 'constructor')).toBeUndefined();
});

test('maps are kept outside the public prefix, and pruned with their version', async () => {
  await release(store, mapped('2.0.0'));
  await publish(store, mapped('3.0.0'));
  expect(await mapsIn('modules/')).toEqual([]);
  await prune(store, { ...author, keepDays: -0.001 });
  expect(await mapsIn('source-maps/')).toEqual(['source-maps/account/2.0.0/page.js.map']);
});

test('a version that was published without its maps can be published again', async () => {
  expect(await publish(store, mapped('1.0.0'))).toBe(false);
});
