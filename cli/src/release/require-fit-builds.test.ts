import { readFileSync } from 'node:fs';
import {
  check,
  checkServer,
  openReleaseStore,
  promote,
  publish,
} from '@aerodeck/federation/release';
import { expect, test } from '@jest/globals';
import { author, release, remote, shell } from '../../../federation/src/testing/builds';
import { EditedShop, emptyFolder, releasedCatalogue } from '../testing/edited-shop';
import { ownApi } from './own-api';
import { requireFitBuilds } from './require-fit-builds';

const [domain, contract] = ['@aerodeck/shared-domain', '@aerodeck/shared-domain/contract'];

function builds(version, { imports, provides }) {
  const host = shell(version);
  host.manifest.host.shared = {
    [domain]: { version: '1.0.0', exports: ['suiteKey'] },
    [contract]: { version: '1.0.0', exports: provides },
  };
  const needs = { shared: { [domain]: { range: '^1.0.0', exports: imports } } };
  return [host, ...['catalogue', 'account'].map((name) => remote(name, version, { needs }))];
}
const old = builds('1.0.0', { imports: ['suiteKey'], provides: [] });
const current = builds('2.0.0', { imports: [], provides: ['useShop'] });
const manifests = (list) => list.map(({ manifest }) => manifest);

async function storeWith(live) {
  const store = await openReleaseStore({ location: emptyFolder(), stamp: 'sandbox' });
  await release(store, ...live);
  return store;
}

const withShop = (fields) =>
  new EditedShop().edit('shop.json', (file) => Object.assign(file, fields));
const withCatalogue = (change) => new EditedShop().edit('catalogue.json', change);
const fourthAircraft = () =>
  withCatalogue((file) => {
    file.aircraft.push({ code: 'A359' });
    file.products[3].aircraft = 'A359';
  });
const thirdPlatform = () =>
  withCatalogue((file) => {
    file.platforms.push({ name: 'Android' });
    file.products[4].platform = 'Android';
  });
const all = ['shell', 'catalogue', 'account'];

test.each([
  ['the sample', () => new EditedShop(), []],
  ['fewer products', () => withCatalogue((file) => file.products.splice(3, 4)), []],
  ['the brand Sky', () => withShop({ name: 'Sky' }), ['shell', 'catalogue']],
  ['the Suites at /buy-sky-suite', () => withShop({ slug: 'sky' }), all],
  ['the aircraft A359', fourthAircraft, all],
  ['the platform Android', thirdPlatform, all],
  [
    'the configuration x',
    () => withCatalogue((file) => (file.products[0].configuration = 'x')),
    all,
  ],
  ['the product other', () => withCatalogue((file) => (file.products[4].key = 'other')), all],
])('old builds are checked against %s', async (what, edit, refused) => {
  const api = await ownApi(await edit().read());
  const { problems } = await check(await storeWith(current), manifests(old), api);
  expect(problems).toEqual(refused.map((module) => `${module} 1.0.0 cannot show ${what}`));
});

test('the start is refused until newer builds are live, and the old ones are no fallback', async () => {
  const [store, folder] = [await storeWith(old), await fourthAircraft().read()];
  await expect(requireFitBuilds(store, folder)).rejects.toThrow(/aircraft A359\. Promote/);

  const api = await ownApi(folder);
  for (const build of current) await publish(store, build);
  await promote(store, manifests(current), { ...author, api });
  expect(await requireFitBuilds(store, folder)).toEqual([]);
  expect((await checkServer(store, api)).problems).toEqual([]);
});

test('a catalogue in format 1 under the sample brand only gets a warning', async () => {
  const shop = new EditedShop().write('catalogue.json', readFileSync(releasedCatalogue));
  shop.edit('catalogue.json', (file) => (file.products[4].key = 'other'));
  expect(await requireFitBuilds(await storeWith(old), await shop.read())).toEqual([
    expect.stringContaining('cannot show the product other'),
  ]);
});
