import fs from 'node:fs/promises';
import { request } from 'node:http';
import {
  openReleaseStore,
  packBuild,
  type ReleaseStore,
  uploadLimits,
} from '@aerodeck/federation/release';
import { afterEach, beforeAll, beforeEach, expect, jest, test } from '@jest/globals';
import {
  release,
  releaseFirst,
  remote,
  shell,
  temporaryFolder,
} from '../../../../federation/src/testing/builds';
import { sourceMapKey } from '../../../../federation/src/release/store';
import { useShop } from '../../testing/test-shop';

const releases = {
  store: undefined as ReleaseStore,
  secret: 'signs-the-previews',
  readOnly: false,
};
const at = useShop(() => ({ releases }));
const base = '/api/admin/releases';
const tokens = { account: '', catalogue: '', shell: '' };

beforeAll(async () => {
  for (const module of Object.keys(tokens)) {
    const body = { name: `${module}-team`, modules: [module] };
    const created = await at.call('POST /api/admin/tokens', { token: at.options.adminToken, body });
    tokens[module] = created.body.token;
  }
});
beforeEach(async () => {
  releases.readOnly = false;
  releases.store = await openReleaseStore({ location: temporaryFolder(), stamp: 'sandbox' });
  await releaseFirst(releases.store);
});
afterEach(() => void jest.restoreAllMocks());

const post = (path, body, token = tokens.account) =>
  at.call(`POST ${base}/${path}`, { token, body });
const change = (body, token?) => post('changes', body, token);
const upload = (build, { module = build.manifest.module, token = tokens.account } = {}) =>
  post(`modules/${module}/versions`, { files: packBuild(build) }, token);
const edited = (build, fields) => ({ ...build, manifest: { ...build.manifest, ...fields } });
const stored = async () => (await releases.store.storage.list('')).map(({ key }) => key).sort();
const liveVersion = async () => (await releases.store.latest()).modules.account.version;
const next = { module: 'account', version: '2.0.0' };
const rollback = { kind: 'rollback', modules: ['account'] };

async function releaseThree() {
  for (const version of ['2.0.0', '3.0.0'])
    await release(releases.store, remote('account', version));
}

/** Sends the headers of an upload, and of its body only what the test writes. */
function startUpload(module, token, length) {
  const sending = request(`${at.url}${base}/modules/${module}/versions`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      'content-length': length,
    },
  });
  sending.on('error', () => {}).flushHeaders();
  return sending;
}

test("history has the token's name, whatever the request says", async () => {
  await upload(remote('account', '2.0.0'));
  await change({ kind: 'promote', versions: [next], who: 'catalogue-team', why: 'Search' });
  await change({ ...rollback, who: 'catalogue-team' }, at.options.adminToken);
  const { body } = await at.call(`GET ${base}/history?limit=2`, { token: tokens.catalogue });
  expect(body.changes.map(({ who, byToken, why }) => [who, byToken, why])).toEqual([
    ['operator', undefined, ''],
    ['account-team', true, 'Search'],
  ]);
});

test("a token can do nothing to another team's module, not even together with its own", async () => {
  await release(releases.store, remote('catalogue', '2.0.0'), remote('account', '2.0.0'));
  const before = await stored();
  const theirs = { module: 'catalogue', version: '1.0.0' };
  const answers = await Promise.all([
    upload(remote('catalogue', '3.0.0')),
    post('checks', { builds: [theirs] }),
    post('previews', { ...theirs, path: '/', expires: Date.now() + 1000 }),
    change({ kind: 'promote', versions: [next, theirs] }),
    change({ kind: 'canary', ...theirs, percent: 10 }),
    change({ kind: 'withdraw', ...theirs }),
    change({ kind: 'rollback', modules: ['account', 'catalogue'] }),
    change({ kind: 'retire', module: 'catalogue' }),
  ]);
  expect(new Set(answers.map(({ status, body }) => `${status} ${body.detail}`))).toEqual(
    new Set(['403 The token account-team is for account, not for catalogue.']),
  );
  expect((await upload(remote('catalogue', '3.0.0'), { module: 'account' })).status).toBe(400);
  expect(await stored()).toEqual(before);
});

test("a build cannot stand in for the shell or for another module's container", async () => {
  await release(releases.store, remote('account-2', '1.0.0'));
  const before = await stored();
  const named = (name) =>
    edited(remote('account', '2.0.0'), { container: { name, entry: 'entry.js' } });
  for (const build of [
    edited(shell('2.0.0'), { module: 'account' }),
    named('aerodeck_catalogue_2_0_0'),
    named('aerodeck_account_pages_1_0_0'),
    named('aerodeck_account_2_1_0_0'),
  ]) {
    expect((await upload(build)).status).toBe(403);
    expect((await post('checks', { builds: [build.manifest] })).status).toBe(403);
  }
  expect(await stored()).toEqual(before);
  expect((await upload(shell('2.0.0'), { token: tokens.shell })).body).toEqual({ isNew: true });
});

test('the shop checks against its own API, whatever the request says', async () => {
  const api = ['GET /api/licences', 'POST /api/gifts'];
  const build = remote('account', '2.0.0', { needs: { api } });
  const problem = 'account 2.0.0 calls POST /api/gifts, which the API does not provide';
  await upload(build);
  for (const one of [next, build.manifest]) {
    expect((await post('checks', { builds: [one] })).body.problems).toEqual([problem]);
  }
  for (const attempt of [
    { kind: 'promote', versions: [next], api },
    { kind: 'canary', ...next, percent: 10, api: null },
  ]) {
    expect((await change(attempt)).body.detail).toBe(`Refused: ${problem}.`);
  }
});

test('an upload writes only what its manifest lists, and only into its version', async () => {
  const before = await stored();
  const build = remote('account', '2.0.0');
  const withFile = (file) => ({
    manifest: {
      ...build.manifest,
      files: { ...build.manifest.files, [file]: build.manifest.files['page.js'] },
    },
    files: new Map(build.files).set(file, build.files.get('page.js')),
  });
  for (const bad of [
    ...['../1.0.0/more.js', '/more.js', '..', 'a\\b', 'Manifest.json'].map(withFile),
    edited(build, { version: '2/../1.0.0' }),
    { ...build, files: new Map(build.files).set('page.js', Buffer.from('other')) },
    { ...build, files: new Map([...build.files].slice(1)) },
  ]) {
    expect((await upload(bad)).status).toBe(409);
  }
  expect(await stored()).toEqual(before);

  await upload({ ...build, files: withFile('../unlisted.js').files });
  expect((await stored()).filter((key) => !before.includes(key))).toEqual(
    [...build.files.keys(), 'manifest.json'].map((file) => `modules/account/2.0.0/${file}`).sort(),
  );
});

test('a published version can be sent again, and never changed', async () => {
  expect((await upload(remote('account', '1.0.0'))).body).toEqual({ isNew: false });
  const { body } = await upload(remote('account', '1.0.0', { code: '// other' }));
  expect(body.detail).toContain('A version never changes');
  const entry = await releases.store.storage.read('modules/account/1.0.0/entry.js');
  expect(`${entry}`).toBe('// account 1.0.0');
});

test('a wrong token, a wrong module and too many bytes are refused before the body is sent', async () => {
  for (const [module, token, length, status] of [
    ['account', 'aerodeck_wrong', 1000, 401],
    ['catalogue', tokens.account, 1000, 403],
    ['account', tokens.account, uploadLimits.bytes * 2, 413],
  ]) {
    const sending = startUpload(module, token, length);
    const answer = await new Promise((resolve) => sending.on('response', resolve));
    sending.destroy();
    expect(answer.statusCode).toBe(status);
  }
});

test('too many files are refused with the limit', async () => {
  const files = Object.fromEntries(Array.from({ length: 2001 }, (_, index) => [`${index}.js`, '']));
  const { body } = await post('modules/account/versions', { files });
  expect(body.detail).toMatch(/at most 2000 files and 32 MB. This one has 2001 files/);
});

test('an upload that is cut off publishes nothing, and can be repeated', async () => {
  const build = remote('account', '2.0.0');
  const text = JSON.stringify({ files: packBuild(build) });
  const sending = startUpload('account', tokens.account, text.length);
  await new Promise((resolve) => sending.write(text.slice(0, -1), resolve));
  sending.destroy();

  const { body } = await change({ kind: 'promote', versions: [next] });
  expect(body.detail).toBe('account 2.0.0 has not been published.');
  expect((await upload(build)).body).toEqual({ isNew: true });
});

test('a server without write access to the store says so', async () => {
  jest.spyOn(fs, 'writeFile').mockRejectedValue(Object.assign(new Error(), { code: 'EROFS' }));
  const { body } = await upload(remote('account', '2.0.0'));
  expect(body.detail).toMatch(/^The release store .* cannot be written to/);
});

test('every change is made once, however often it is sent', async () => {
  await releaseThree();
  await release(releases.store, remote('news', '1.0.0'));
  await upload(remote('account', '4.0.0'));
  const newest = { module: 'account', version: '4.0.0' };
  for (const body of [
    { kind: 'canary', ...newest, percent: 10 },
    { ...rollback, from: '4.0.0' },
    { kind: 'promote', versions: [newest] },
    { ...rollback, from: '4.0.0' },
    { ...rollback, from: '3.0.0' },
    { kind: 'retire', module: 'news' },
  ]) {
    const token = body.kind === 'retire' ? at.options.adminToken : tokens.account;
    expect((await change(body, token)).body).toHaveProperty('release');
    expect((await change(body, token)).body).toEqual({});
  }
  expect(await liveVersion()).toBe('2.0.0');
});

test('rollbacks from one version go back once, and each without one goes back further', async () => {
  await releaseThree();
  const once = () => change({ ...rollback, from: '3.0.0' });
  const answers = await Promise.all([once(), once(), once()]);
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(await liveVersion()).toBe('2.0.0');
  await change(rollback);
  expect(await liveVersion()).toBe('1.0.0');
});

test('an upload carries the source maps', async () => {
  const build = remote('account', '2.0.0');
  const sourceMaps = { 'page.js.map': build.manifest.files['page.js'] };
  build.files.set('page.js.map', build.files.get('page.js'));
  await upload(edited(build, { sourceMaps }));
  expect(await stored()).toContain(sourceMapKey(next, 'page.js.map'));
});

test('with releases turned off an owner still sees what is live, and nobody changes it', async () => {
  releases.readOnly = true;
  const token = at.options.adminToken;
  const { body } = await at.call(`GET ${base}/live`, { token });
  expect(body.release.modules.account.version).toBe(await liveVersion());
  const refused = [
    await at.call(`GET ${base}/live`, { token: tokens.account }),
    await change({ kind: 'rollback', modules: ['account'] }, token),
  ];
  expect(refused.map(({ body }) => body.code)).toEqual(['releases-off', 'releases-off']);
});
