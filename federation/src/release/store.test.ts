import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { author, release, releaseFirst, remote, shell, temporaryFolder } from '../testing/builds';
import { promote, promoteCanary } from './promote';
import { prune } from './prune';
import { publish } from './publish';
import { rollback } from './rollback';
import { openReleaseStore, ReleaseStore } from './store';

const endpoint = process.env.TEST_S3_URL;
const bucket = `releases-${randomUUID()}`;
const s3 = { endpoint, region: 'eu-west-1', accessKeyId: 'test', secretAccessKey: 'test' };

beforeAll(async () => {
  if (endpoint) await fetch(`${endpoint}/${bucket}`, { method: 'PUT' });
});

const versions = async (store) =>
  Object.fromEntries(
    Object.entries((await store.latest()).modules).map(([name, entry]) => [name, entry.version]),
  );

/** The same store, in a process that dies at its nth write. */
function dyingAt(store, fatalWrite) {
  let writes = 0;
  const create = (key, bytes) =>
    ++writes >= fatalWrite ? Promise.reject(new Error('killed')) : store.storage.create(key, bytes);
  return new ReleaseStore({ ...store.storage, create });
}

for (const [kind, suite, place] of [
  ['a folder', describe, () => ({ location: temporaryFolder() })],
  [
    'S3',
    endpoint ? describe : describe.skip,
    () => ({ location: `s3://${bucket}/${randomUUID()}`, s3 }),
  ],
] as const) {
  suite(`a release store in ${kind}`, () => {
    async function filledStore() {
      const store = await openReleaseStore({ ...place(), stamp: 'test' });
      await releaseFirst(store);
      return store;
    }

    test('never opens under another stamp, and a reader does not make one', async () => {
      const where = place();
      await expect(openReleaseStore({ ...where, stamp: 'live', readOnly: true })).rejects.toThrow(
        'is not a release store',
      );
      await openReleaseStore({ ...where, stamp: 'sandbox' });
      await expect(openReleaseStore({ ...where, stamp: 'live' })).rejects.toThrow(
        'stamped sandbox',
      );
    });

    test('takes the same bytes twice, and refuses others under that version', async () => {
      const store = await filledStore();
      expect(await publish(store, remote('account', '1.0.0'))).toBe(false);
      await expect(
        publish(store, remote('account', '1.0.0', { code: '// other' })),
      ).rejects.toThrow('account 1.0.0 is already in the store with other bytes');
      expect(String(await store.storage.read('modules/account/1.0.0/entry.js'))).toBe(
        '// account 1.0.0',
      );
    });

    test('a publish that is cut off at any write cannot be promoted, and can be finished', async () => {
      const store = await filledStore();
      const writes = remote('account', '2.0.0').files.size + 1;
      for (let fatal = 1; fatal <= writes; fatal++) {
        const build = remote('account', `2.0.${fatal}`);
        await expect(publish(dyingAt(store, fatal), build)).rejects.toThrow('killed');
        await expect(promote(store, [build.manifest], author)).rejects.toThrow(
          'has not been published',
        );
      }
      expect((await versions(store)).account).toBe('1.0.0');
      await release(store, remote('account', '2.0.3'));
      expect((await versions(store)).account).toBe('2.0.3');
    });

    test('an unknown module or version, or a damaged one, changes nothing until it is mended', async () => {
      const store = await filledStore();
      const attempt = (module, version) => promote(store, [{ module, version }], author);
      await expect(attempt('acount', '1.0.0')).rejects.toThrow('There is no module acount');
      await expect(attempt('account', '../../shell/1.0.0')).rejects.toThrow(
        'has not been published',
      );
      await expect(rollback(store, ['constructor'], author)).rejects.toThrow(
        'no live module constructor',
      );
      await expect(rollback(store, ['account'], author)).rejects.toThrow('no earlier version');
      await publish(store, remote('account', '2.0.0'));
      await store.storage.remove('modules/account/2.0.0/page.js');
      await expect(attempt('account', '2.0.0')).rejects.toThrow(
        'page.js of account 2.0.0 is missing',
      );
      expect((await store.latest()).sequence).toBe(1);

      await release(store, remote('account', '2.0.0'));
      expect((await versions(store)).account).toBe('2.0.0');
    });

    test('teams that promote at the same moment lose no change', async () => {
      const store = await filledStore();
      const builds = [
        remote('catalogue', '2.0.0'),
        remote('account', '2.0.0'),
        remote('auth', '2.0.0'),
        shell('2.0.0'),
      ];
      for (const build of builds) await publish(store, build);
      await Promise.all(builds.map(({ manifest }) => promote(store, [manifest], author)));
      expect(await versions(store)).toEqual({
        shell: '2.0.0',
        catalogue: '2.0.0',
        account: '2.0.0',
        auth: '2.0.0',
      });
      expect((await store.latest()).sequence).toBe(5);
    });

    test('two rollbacks at the same moment go back one version, not two', async () => {
      const store = await filledStore();
      await release(store, remote('account', '2.0.0'));
      await release(store, remote('account', '3.0.0'));
      async function create(key, bytes) {
        await rollback(store, ['account'], author);
        return store.storage.create(key, bytes);
      }
      const slower = new ReleaseStore({ ...store.storage, create });
      await expect(rollback(slower, ['account'], author)).rejects.toThrow('got in first');
      expect((await versions(store)).account).toBe('2.0.0');
    });

    test('a write whose answer is lost is not applied twice', async () => {
      const store = await filledStore();
      await release(store, remote('account', '2.0.0'));
      await release(store, remote('account', '3.0.0'));
      const create = async (key, bytes) => (await store.storage.create(key, bytes)) && false;
      await rollback(new ReleaseStore({ ...store.storage, create }), ['account'], author);
      expect((await versions(store)).account).toBe('2.0.0');
    });

    test('rollbacks walk back, and the history says who and why', async () => {
      const store = await filledStore();
      await release(store, remote('account', '2.0.0'));
      await release(store, remote('account', '3.0.0'));
      const back = await rollback(store, ['account'], { who: 'ci', why: 'blank page' });
      expect(back.modules.account).toEqual({
        version: '2.0.0',
        previous: ['1.0.0'],
        fallback: '1.0.0',
      });
      const { value } = await store.history().next();
      expect(value).toMatchObject({
        who: 'ci',
        why: 'blank page',
        what: 'roll back account from 3.0.0 to 2.0.0',
      });
      await rollback(store, ['account'], author);
      expect((await versions(store)).account).toBe('1.0.0');
    });

    test('prune keeps what is live, a fallback, the canary or recent', async () => {
      const store = await filledStore();
      for (const version of ['2.0.0', '3.0.0']) await release(store, remote('account', version));
      for (const version of ['4.0.0', '5.0.0']) await publish(store, remote('account', version));
      await promoteCanary(store, { module: 'account', version: '4.0.0' }, 10, author);
      expect(await prune(store, { ...author, keepDays: 1 })).toEqual([]);

      // The S3 server's clock counts whole seconds, so the cutoff is put a little ahead.
      const deleted = await prune(store, { ...author, keepDays: -0.001 });
      expect(deleted.map(({ version }) => version).sort()).toEqual(['1.0.0', '5.0.0']);
      const left = (await store.storage.list('modules/account/')).map(
        ({ key }) => key.split('/')[2],
      );
      expect([...new Set(left)].sort()).toEqual(['2.0.0', '3.0.0', '4.0.0']);
      expect(await store.latest()).toMatchObject({
        pruning: [],
        modules: { account: { previous: ['2.0.0'] } },
      });
    });

    test('a version that a killed prune was deleting cannot go live', async () => {
      const store = await filledStore();
      const { manifest } = remote('account', '2.0.0');
      await publish(store, remote('account', '2.0.0'));
      const dying = new ReleaseStore({
        ...store.storage,
        remove: () => Promise.reject(new Error('killed')),
      });
      await expect(prune(dying, { ...author, keepDays: -0.001 })).rejects.toThrow('killed');
      await expect(promote(store, [manifest], author)).rejects.toThrow('is being pruned');
      expect(await prune(store, { ...author, keepDays: 30 })).toEqual([
        { module: 'account', version: '2.0.0' },
      ]);
    });
  });
}
