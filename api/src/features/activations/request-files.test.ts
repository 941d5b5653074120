import { expect, test } from '@jest/globals';
import { strFromU8, unzipSync } from 'fflate';
import iconv from 'iconv-lite';
import { decodeJwt } from 'jose';
import { products } from '../../testing/test-customer';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';

const t = useShop();

const request = (key, deviceId, deviceName = 'Büro Müller') =>
  `${JSON.stringify({ format: 1, key, deviceId, deviceName }, null, 2)}\n`;
const file = (bytes, more) => ({
  name: 'request.json',
  content: Buffer.from(bytes).toString('base64'),
  ...more,
});

async function school(quantity = 1) {
  const owner = await t.customer();
  await owner.buy({ product: products.classroom, quantity });
  return {
    owner,
    keys: (await owner.licences()).map(({ key }) => key),
    preview: async (files) =>
      (await owner.ask('POST /api/activations/offline/preview', { files })).files,
    activate: (files) => owner.ask('POST /api/activations/offline/files', { files }),
  };
}

test('a preview changes nothing, and the same files then give one download', async () => {
  const { owner, keys, preview, activate } = await school(2);
  const files = [
    request(keys[0], 'a', '../Lab: 1'),
    'Dear school',
    request(keys[0], 'b', '../Lab: 1'),
    request(keys[0], 'c'),
    request(keys[0], 'a', '../Lab: 1'),
    request('NO-SUCH-KEY', 'd'),
    request(keys[1], 'e', '???'),
  ].map((text) => file(text));
  const shown = await preview(files);
  expect(shown.map(({ refusal, activation }) => refusal?.code ?? activation.isRepeat)).toEqual([
    ...[false, 'unreadable-file', false, 'device-limit', true, 'unknown-key', false],
  ]);
  const places = async () => (await owner.licences()).map(({ deviceCount }) => deviceCount);
  expect(await places()).toEqual([0, 0]);

  const { files: done, download } = await activate(files);
  expect(done).toEqual(shown);
  expect(download).toMatchObject({ name: 'tokens.zip', tokens: 3 });
  const tokens = Object.entries(unzipSync(Buffer.from(download.content, 'base64')));
  expect(tokens.map(([name, bytes]) => [name, decodeJwt(strFromU8(bytes)).deviceId])).toEqual([
    [expect.stringMatching(/^Lab-1-[\w-]{10}\.token$/), 'a'],
    [expect.stringMatching(/^Lab-1-[\w-]{10}\.token$/), 'b'],
    [expect.stringMatching(/^device-[\w-]{10}\.token$/), 'e'],
  ]);
  expect((await activate(files)).download.tokens).toBe(3);
  expect(await places()).toEqual([2, 1]);
});

test('a file reads the same however an editor has saved it', async () => {
  const { keys, preview } = await school();
  const text = request(keys[0], 'a');
  const saved = ['utf-8', 'utf-16le', 'utf-16be', 'windows-1252'].flatMap((encoding) =>
    [true, false].map((addBOM) =>
      iconv.encode(text.replaceAll('\n', '\r\n'), encoding, { addBOM }),
    ),
  );
  const read = await preview(saved.map((bytes) => file(bytes)));
  expect(read).toMatchObject(saved.map(() => ({ deviceName: 'Büro Müller', refusal: null })));
});

test('a bad file is told what is wrong with it', async () => {
  const { keys, activate } = await school();
  const good = request(keys[0], 'a');
  const faults = [
    ['', 'is empty'],
    [good.slice(0, 40), 'damaged'],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1, 2, 3]), 'not a request'],
    ['[]', 'not a request'],
    [good.padEnd(4097), 'too large'],
    [good.replace('"format": 1', '"format": 2'), 'format 1'],
    [request(keys[0], ''), 'deviceId'],
  ];
  expect(await activate(faults.map(([bytes]) => file(bytes)))).toMatchObject({
    files: faults.map(([, words]) => ({ refusal: { detail: expect.stringContaining(words) } })),
    download: null,
  });
});

test('a file whose end is no longer as shown is refused, and so are too many files', async () => {
  const { owner, keys, preview, activate } = await school(2);
  const texts = keys.map((key) => request(key, 'a'));
  const shown = await preview(texts.map((text) => file(text)));
  await new TestOperator(t).ask('licences/extend', { keys: [keys[0]], days: 90 });
  expect(
    await activate(texts.map((text, n) => file(text, { shown: shown[n].activation.until }))),
  ).toMatchObject({
    files: [{ refusal: { code: 'out-of-date' } }, { refusal: null }],
    download: { name: expect.stringMatching(/^Büro-Müller-.*\.token$/), tokens: 1 },
  });

  const files = Array(501).fill(file(texts[0]));
  const { body } = await owner.call('POST /api/activations/offline/files', { files });
  expect(body.detail).toContain('up to 500 files');
});
