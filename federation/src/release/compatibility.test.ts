import { randomBytes } from 'node:crypto';
import { beforeEach, expect, test } from '@jest/globals';
import { author, release, releaseFirst, remote, shell, temporaryFolder } from '../testing/builds';
import { check } from './check';
import { promote, promoteCanary } from './promote';
import { publish } from './publish';
import { rollback } from './rollback';
import { openReleaseStore } from './store';

let store;
beforeEach(async () => {
  store = await openReleaseStore({ location: temporaryFolder(), stamp: 'test' });
  await releaseFirst(store);
});

const importing = (name, range = '^1.0.0') => ({
  needs: { shared: { domain: { range, exports: [name] } } },
});
const newShell = () => shell('1.1.0', { exports: ['price', 'seatPrice'] });

test('a missing export is named, and promoting the shell with it settles it', async () => {
  const account = remote('account', '1.4.0', importing('seatPrice'));
  await expect(release(store, account)).rejects.toThrow(
    'account 1.4.0 imports seatPrice from domain, which shell 1.0.0 does not provide',
  );
  await release(store, account, newShell());
  await expect(rollback(store, ['shell'], author)).rejects.toThrow(
    'account 1.4.0 imports seatPrice',
  );
  const back = await rollback(store, ['shell', 'account'], author);
  expect([back.modules.shell.version, back.modules.account.version]).toEqual(['1.0.0', '1.0.0']);
});

test('a singleton of another major version is refused', async () => {
  await expect(
    release(store, remote('account', '2.0.0', importing('price', '^2.0.0'))),
  ).rejects.toThrow('account 2.0.0 needs domain ^2.0.0, but shell 1.0.0 has 1.0.0');
});

test('a module may not drop a page that the shell routes to, or a slot in use', async () => {
  await expect(release(store, remote('catalogue', '2.0.0', { exposes: [] }))).rejects.toThrow(
    'shell 1.0.0 needs home, which catalogue 2.0.0 does not provide',
  );
  const account = remote('account', '2.0.0', { needs: { exposes: [{ expose: 'sign-in' }] } });
  await expect(release(store, account)).rejects.toThrow(
    'needs the slot sign-in, which no module provides',
  );
  await release(store, account, remote('auth', '1.0.0', { exposes: ['sign-in'] }));

  const canary = remote('auth', '2.0.0', { exposes: [] });
  await publish(store, canary);
  await expect(promoteCanary(store, canary.manifest, 5, author)).rejects.toThrow(
    'account 2.0.0 needs sign-in, which auth 2.0.0 does not provide',
  );
});

test('an operation that the API lacks is refused, whatever its parameters are called', async () => {
  const build = remote('account', '2.0.0', {
    needs: { api: ['GET /api/orders/{id}', 'POST /api/gifts'] },
  });
  await publish(store, build);
  const api = ['GET /api/orders/{orderId}'];
  const problem = 'account 2.0.0 calls POST /api/gifts, which the API does not provide';
  expect((await check(store, [build.manifest], api)).problems).toEqual([problem]);
  await expect(promote(store, [build.manifest], { ...author, api })).rejects.toThrow(problem);
});

test('the shell cannot go back while a canary needs it', async () => {
  await release(store, newShell());
  const canary = remote('account', '2.0.0', importing('seatPrice'));
  await publish(store, canary);
  await promoteCanary(store, canary.manifest, 10, author);
  await expect(rollback(store, ['shell'], author)).rejects.toThrow(
    'account 2.0.0 imports seatPrice',
  );
});

test('canaries of different modules run side by side, the shell’s too', async () => {
  const builds = [remote('account', '2.0.0'), remote('catalogue', '2.0.0'), newShell()];
  for (const build of builds) await publish(store, build);
  const [account, catalogue, host] = builds.map(({ manifest }) => manifest);
  await Promise.all(
    [host, account, catalogue].map((build) => promoteCanary(store, build, 10, author)),
  );
  await publish(store, remote('account', '3.0.0'));
  await expect(
    promoteCanary(store, { module: 'account', version: '3.0.0' }, 10, author),
  ).rejects.toThrow('A module has one canary at a time, and account 2.0.0 is at 10%');

  await rollback(store, ['account'], author);
  expect(await promote(store, [host], author)).toMatchObject({
    canary: { module: 'catalogue' },
    canaries: [{ module: 'catalogue', version: '2.0.0', percent: 10 }],
    modules: { account: { version: '1.0.0' }, shell: { version: '1.1.0' } },
  });
});

test('the fallback is the newest earlier version that the live shell can run', async () => {
  await release(store, remote('account', '2.0.0', importing('price')));
  await release(store, remote('account', '3.0.0'));
  expect((await store.latest()).modules.account.fallback).toBe('2.0.0');
  await release(store, shell('2.0.0', { exports: [] }));
  const { modules } = await store.latest();
  expect([modules.account.fallback, modules.shell.fallback]).toEqual(['1.0.0', undefined]);
});

test('check warns when a first load grows by a tenth', async () => {
  const code = randomBytes(3000).toString('base64');
  await release(store, remote('account', '2.0.0', { code }));
  const grown = (bytes) =>
    check(
      store,
      [remote('account', '3.0.0', { code: code + randomBytes(bytes).toString('base64') }).manifest],
      [],
    );
  expect((await grown(150)).warnings).toEqual([]);
  expect((await grown(450)).warnings).toEqual([
    expect.stringContaining('the first load of home in account grows'),
  ]);
});
