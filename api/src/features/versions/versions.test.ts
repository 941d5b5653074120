import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { folderStore } from '../../platform/files/folder-store';
import { products } from '../../testing/test-customer';
import { useShop } from '../../testing/test-shop';
import { sha256, TestPublisher } from '../../testing/test-versions';
import { s3Store } from '../../vendors/s3/s3-store';
import { checkFiles } from './check-files';
import { uploadLimits } from './schemas';

const t = useShop();
const publisher = new TestPublisher(t);
const { partBytes } = uploadLimits;
const small = Buffer.from('a small build');
const large = randomBytes(partBytes + 1000);
const suite = { products: [products.suite] };

const folder = mkdtempSync(join(tmpdir(), 'aerodeck-downloads-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => publisher.withdrawAll());

const endpoint = process.env.TEST_S3_URL;
const bucket = `test-${randomUUID()}`;
const s3 = { endpoint, region: 'eu-west-1', accessKeyId: 'test', secretAccessKey: 'test' };

const stores = {
  'a folder': { open: () => folderStore(folder), contents: () => readdirSync(folder) },
  S3: {
    async open() {
      await fetch(`${endpoint}/${bucket}`, { method: 'PUT' });
      return s3Store(`s3://${bucket}/builds`, s3);
    },
    async contents() {
      const read = async (query) => (await fetch(`${endpoint}/${bucket}?${query}`)).text();
      return ((await read('list-type=2')) + (await read('uploads'))).match(/<Key>.+?</g) ?? [];
    },
  },
};

for (const [place, { open, contents }] of Object.entries(stores)) {
  (place === 'S3' && !endpoint ? describe.skip : describe)(`in ${place}`, () => {
    beforeAll(async () => t.restart({ files: await open() }));

    test('parts may come twice and in any order, and the file comes down whole', async () => {
      const { id } = (await publisher.begin(large, { ...suite, fileName: 'My sim.zip' })).body;
      const send = (number, bytes) => publisher.call(`PUT uploads/${id}/parts/${number}`, bytes);
      const publish = () => publisher.call(`POST uploads/${id}/publish`);
      await send(2, large.subarray(partBytes));
      expect((await publish()).body.code).toBe('upload-incomplete');
      await send(1, large.subarray(0, partBytes));
      await send(2, large.subarray(partBytes));
      const answers = [...(await Promise.all([publish(), publish()])), await publish()];
      for (const { body } of answers) expect(body.version).toMatchObject({ sha256: sha256(large) });
      expect((await send(2, small)).body.code).toBe('upload-gone');
      await publisher.call(`DELETE uploads/${id}`);
      expect(await checkFiles(t.options.database, t.shop.files)).toEqual({ count: 1, missing: [] });

      const owner = await t.customer();
      await owner.buy({ product: products.suite, quantity: 1 });
      const [{ download }] = await owner.licences();
      const whole = await fetch(download.url);
      expect(sha256(Buffer.from(await whole.arrayBuffer()))).toBe(sha256(large));
      expect(whole.headers.get('content-disposition')).toBe('attachment; filename="My sim.zip"');
      expect(new URL(whole.url).origin).toBe(place === 'S3' ? endpoint : t.url);
      const rest = await fetch(download.url, { headers: { range: `bytes=${partBytes}-` } });
      expect(Buffer.from(await rest.arrayBuffer())).toEqual(large.subarray(partBytes));

      await publisher.call(`POST versions/${id}/withdraw`, {});
      expect(await contents()).toEqual([]);
    });

    test('an upload that is cut off publishes nothing, and is swept away', async () => {
      const { id } = (await publisher.begin(large, suite)).body;
      const headers = { authorization: 'Bearer the-operator', 'content-length': partBytes };
      const part = request(`${t.url}/api/admin/uploads/${id}/parts/1`, {
        method: 'PUT',
        headers: { ...headers, 'content-type': 'application/octet-stream' },
      });
      part.write(large.subarray(0, partBytes - 1), () => part.destroy());
      await once(part, 'error');
      await publisher.call(`PUT uploads/${id}/parts/2`, large.subarray(partBytes));
      expect((await publisher.call(`POST uploads/${id}/publish`)).status).toBe(409);

      await t.shop.jobs.run('files');
      expect(await contents()).toHaveLength(1);
      await t.shop.db
        .updateTable('versions')
        .set({ touchedAt: new Date(0) })
        .execute();
      await t.shop.jobs.run('files');
      expect(await contents()).toEqual([]);
      expect((await publisher.list()).map((version) => version.id)).not.toContain(id);
    });

    test('a part of the wrong length, and a file with the wrong checksum, are refused', async () => {
      const id = await publisher.upload(small, { ...suite, sha256: sha256(large) });
      for (const [number, bytes] of [
        [1, small.subarray(1)],
        [1, large],
        [2, small],
      ]) {
        const { body } = await publisher.call(`PUT uploads/${id}/parts/${number}`, bytes);
        expect(body.code).toBe('wrong-part');
      }
      expect((await publisher.call(`POST uploads/${id}/publish`)).body.code).toBe('wrong-checksum');
      expect(await contents()).toEqual([]);
    });

    test('of two uploads of one version, one is published and the other leaves nothing', async () => {
      const details = { ...suite, name: 'twin' };
      const ids = [await publisher.upload(small, details), await publisher.upload(small, details)];
      const answers = await Promise.all(
        ids.map((id) => publisher.call(`POST uploads/${id}/publish`)),
      );
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
      expect(await contents()).toHaveLength(1);
    });
  });
}

test('a repeat is harmless, and another file needs another name until a withdrawal', async () => {
  const details = { name: '1.0', products: [products.trainer], sha256: sha256(small) };
  const version = await publisher.publish(small, details);
  expect((await publisher.begin(small, details)).body.version).toEqual(version);
  const other = { name: '1.0', products: [products.annualTrainer] };
  expect((await publisher.begin(large, other)).body.code).toBe('version-exists');
  await publisher.publish(small, { name: '1.0', ...suite });

  for (const reason of ['It crashes', 'Again']) {
    await publisher.call(`POST versions/${version.id}/withdraw`, { reason });
  }
  expect(await publisher.publish(small, other)).toMatchObject({ withdrawn: false });
  const { entries } = (await publisher.call('POST audit', {})).body;
  const what = `1.0 for ${products.trainer}`;
  expect(entries.filter(({ detail }) => detail.what === what)).toMatchObject([
    { kind: 'version-withdrawn', reason: 'It crashes' },
    { kind: 'version-published' },
  ]);
});

test.each([
  [{ products: ['nothing'] }, 'no product nothing'],
  [{ products: [products.support] }, 'no build of its own'],
  [{ products: ['ios-fms-trainer-b738-personal-monthly'] }, 'App Store'],
  [{ released: '2027-02-30' }, 'Give a day'],
  [{ released: '0000-01-01' }, 'Give a day'],
  [{ size: 0 }, 'empty'],
  [{ size: uploadLimits.bytes + 1 }, '50 GB'],
  [{ notes: 'x'.repeat(20_001) }, '20,000 characters'],
])('a bad upload is refused before a byte is sent (%#)', async (details, words) => {
  expect((await publisher.begin(small, { ...suite, ...details })).body.detail).toContain(words);
});
