import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { brotliDecompressSync } from 'node:zlib';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import Fastify from 'fastify';
import { previewLink, readPreviewToken } from '../release/preview-token';
import { promoteCanary } from '../release/promote';
import { publish } from '../release/publish';
import { openReleaseStore, ReleaseStore } from '../release/store';
import { author, release, releaseFirst, remote, temporaryFolder } from '../testing/builds';
import { pageServer } from './page-server';

const secret = 'a secret for the tests';
let location, store, app, outage;

beforeEach(async () => {
  location = temporaryFolder();
  store = await openReleaseStore({ location, stamp: 'test' });
  await releaseFirst(store);
  outage = undefined;
  // The server gets a storage that cannot write.
  const read = async (key) => {
    if (!outage) return store.storage.read(key);
    outage.reads++;
    throw new Error('down');
  };
  app = Fastify();
  await app.register(pageServer, {
    store: new ReleaseStore({ read, list: store.storage.list }),
    data: { text: '</script><b>' },
    secret,
  });
});
afterEach(() => app.close());

const get = (url, headers = {}) => app.inject({ url, headers });
const described = async (headers) => (await get('/release.json', headers)).json();
async function until(condition) {
  while (!(await condition())) await setTimeout(20);
}
const cookieFrom = ({ cookies: [{ name, value }] }) => ({ cookie: `${name}=${value}` });

test('a public path is the prerendered page, with its styles and its preloads', async () => {
  const { body, statusCode, cookies } = await get('/?from=mail');
  expect([statusCode, cookies]).toEqual([200, []]);
  expect(body).toContain(
    '<div data-module="catalogue" data-version="1.0.0"><h1>catalogue 1.0.0 $&</h1></div>',
  );
  expect(body).toContain('<title>Home &#38; away</title>');
  expect(body).toContain('h1{color:teal}</style>');
  expect(body).toMatch(
    /<link rel="preload" as="script" href="\/modules\/catalogue\/1.0.0\/page.js" integrity="sha256-/,
  );
  expect(body).not.toContain('</script><b>');
});

test('another known path is a placeholder, and an unknown one a 404', async () => {
  expect(await get('/my/orders')).toMatchObject({
    statusCode: 200,
    body: expect.stringContaining('Loading'),
  });
  expect(await get('/nowhere')).toMatchObject({
    statusCode: 404,
    body: expect.stringContaining('Not Found'),
  });
});

test.each([
  ['gzip, deflate, br, zstd', 'br'],
  ['gzip, deflate', 'gzip'],
  ['br; q=0.000, GZIP', 'gzip'],
  ['br;q=0, *', 'gzip'],
  ['identity, *;q=0', undefined],
  ['zstd', undefined],
  ['', undefined],
  [';,;q=', undefined],
])('a client that accepts "%s" gets a page in the encoding %s', async (accepted, encoding) => {
  const { statusCode, headers } = await get('/', { 'accept-encoding': accepted });
  expect([statusCode, headers['content-encoding']]).toEqual([200, encoding]);
});

test('files are immutable and compressed, and pages are asked for again', async () => {
  const file = await get('/modules/account/1.0.0/entry.js', { 'accept-encoding': 'gzip, br' });
  expect(file.headers['cache-control']).toContain('immutable');
  expect(String(brotliDecompressSync(file.rawPayload))).toBe('// account 1.0.0');
  expect((await get('/modules/account/1.0.0/entry.js', { 'accept-encoding': 'br;q=0' })).body).toBe(
    '// account 1.0.0',
  );
  const { headers } = await get('/');
  expect(headers['cache-control']).toContain('no-cache');
  expect((await get('/', { 'if-none-match': headers.etag })).statusCode).toBe(304);
});

test.each([
  '/modules/account/1.0.0/..%2f..%2f..%2fstore.json',
  '/modules/..%2f/releases/0000000001.json',
  '/modules/account/1.0.0%00/entry.js',
  '/modules/account/1.0.0/constructor',
  '/modules/account/1.0.0/unlisted.js',
  '/modules/account/9.9.9/entry.js',
])('%s is not served', async (url) => {
  writeFileSync(path.join(location, 'modules/account/1.0.0/unlisted.js'), 'private');
  const { statusCode, headers } = await get(url);
  expect(statusCode).toBe(404);
  expect(headers['cache-control']).not.toContain('immutable');
});

test('bytes altered in the store are never sent', async () => {
  await publish(store, remote('account', '2.0.0'));
  writeFileSync(path.join(location, 'modules/account/2.0.0/entry.js'), 'altered');
  expect((await get('/modules/account/2.0.0/entry.js')).statusCode).toBe(503);
});

test('it follows a promotion, and keeps serving while the store is down', async () => {
  await release(store, remote('catalogue', '2.0.0'));
  await until(async () => (await described()).modules.catalogue.version === '2.0.0');
  outage = { reads: 0 };
  await until(() => outage.reads >= 2);
  expect((await get('/')).body).toContain('catalogue 2.0.0');
  expect((await get('/modules/catalogue/1.0.0/page.js')).body).toBe('// page');

  outage = undefined;
  await release(store, remote('catalogue', '3.0.0'));
  await until(async () => (await described()).modules.catalogue.version === '3.0.0');
});

test('a canary keeps its visitors as it grows, and falls back to the stable version', async () => {
  const name = { module: 'catalogue', version: '2.0.0' };
  await publish(store, remote(name.module, name.version));
  const visitors = Array.from({ length: 400 }, (_, index) => ({
    cookie: `aerodeck_visitor=visitor-number-${index}`,
  }));
  async function chosen() {
    const seen = await Promise.all(visitors.map(described));
    return visitors.filter((_, index) => seen[index].modules.catalogue.version === name.version);
  }

  await promoteCanary(store, name, 10, author);
  await until(async () => (await get('/')).cookies.length > 0);
  const early = await chosen();
  expect(early.length).toBeGreaterThan(25);
  expect(early.length).toBeLessThan(55);
  expect((await described(early[0])).modules.catalogue.fallback.version).toBe('1.0.0');
  expect((await get('/', early[0])).body).toContain('catalogue 2.0.0');
  expect((await get('/', cookieFrom(await get('/')))).cookies).toEqual([]);

  await promoteCanary(store, name, 50, author);
  await until(async () => (await chosen()).length > 160);
  expect(await chosen()).toEqual(expect.arrayContaining(early));
});

test('a preview link shows its version in one browser, until it is left or expires', async () => {
  await publish(store, remote('catalogue', '2.0.0'));
  const preview = {
    module: 'catalogue',
    version: '2.0.0',
    expires: Date.now() + 600_000,
    path: '/my',
  };
  const open = (changes, key = secret) =>
    get(previewLink('http://localhost', { ...preview, ...changes }, key));
  const opened = await open({});
  expect(opened.headers.location).toBe('/my');
  expect((await get('/', cookieFrom(opened))).body).toMatch(/catalogue 2\.0\.0.*Leave preview/);
  expect((await get('/')).body).toContain('catalogue 1.0.0');
  expect((await get('/_release/leave-preview')).cookies[0]).toMatchObject({ value: '', maxAge: 0 });
  expect((await open({ expires: Date.now() - 1 })).statusCode).toBe(403);
  expect((await open({}, 'another secret')).statusCode).toBe(403);
  for (const foreign of [
    'https://other.example',
    '//other.example',
    '/\\other.example',
    '/\t/other.example',
  ]) {
    expect(() => open({ path: foreign })).toThrow('a path of the shop');
  }
});

test('a preview link works for a week at most, whatever its team asks for', () => {
  const preview = { module: 'catalogue', version: '2.0.0', expires: Date.now() * 2, path: '/' };
  const token = new URL(previewLink('http://shop', preview, secret)).searchParams.get('token');
  const days = (readPreviewToken(token, secret).expires - Date.now()) / 86_400_000;
  expect(days).toBeCloseTo(7);
});

test('a shop with no policy for it runs no local module, by link or by cookie', async () => {
  const container = { name: 'catalogue_dev', entry: 'entry.js' };
  const local = { url: 'http://127.0.0.1:8080/folder/', container, exposes: {} };
  const preview = { module: 'catalogue', version: 'dev', expires: Date.now() + 60_000, path: '/' };
  const link = new URL(previewLink('http://shop', { ...preview, local }, secret));
  expect((await get(link.pathname + link.search)).statusCode).toBe(403);
  const cookie = `aerodeck_preview=${link.searchParams.get('token')}`;
  expect((await described({ cookie })).modules.catalogue.version).toBe('1.0.0');

  const elsewhere = { ...preview, local: { ...local, url: 'https://example.com/folder/' } };
  expect(() => previewLink('http://shop', elsewhere, secret)).toThrow();
});
