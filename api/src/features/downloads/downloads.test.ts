import { afterEach, expect, test } from '@jest/globals';
import { httpLimits } from '../limits';
import { products } from '../../testing/test-customer';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';
import { sha256, TestPublisher } from '../../testing/test-versions';

const t = useShop();
const publisher = new TestPublisher(t);
const operator = new TestOperator(t);
afterEach(() => publisher.withdrawAll());

const publish = (name, details = {}) =>
  publisher.publish(Buffer.from(`build ${name}`), { name, products: [products.suite], ...details });
const updates = async (key) => (await t.call('POST /api/updates', { body: { key } })).body;
const byPass = (pass) => t.call('POST /api/downloads/versions', { body: { pass } });
const passIn = ({ text }) => /\/my\/download#(\S+)/.exec(text)[1];
const day = (time, days = 0) => new Date(+new Date(time) + days * 864e5).toISOString().slice(0, 10);

async function get(url, headers = {}) {
  const response = await fetch(url, { headers });
  const text = await response.text();
  return response.ok ? text : `${response.status} ${JSON.parse(text).code}`;
}

async function buy(product = products.suite) {
  const owner = await t.customer();
  const purchase = await owner.buy({ product, quantity: 1 });
  const [licence] = await owner.licences();
  const versions = () => owner.ask(`GET /api/licences/${licence.id}/versions`);
  async function stopRenewing() {
    await owner.ask(`POST /api/subscriptions/${purchase.subscriptionId}/stop`, {
      licenceIds: [licence.id],
    });
    await t.runJobs();
  }
  return { owner, purchase, licence, versions, stopRenewing };
}

test('a Suite gets a covered version, lapses, misses a newer one, and catches up', async () => {
  await publish('1.0', { notes: 'First <b>flight</b>\r\nSecond line\0' });
  const { owner, purchase, licence, versions, stopRenewing } = await buy();
  const pass = passIn((await owner.mail())[0]);
  const [{ download }] = (await owner.readOrder(purchase)).licences;
  const first = await updates(licence.key.toLowerCase());
  expect(first).toEqual({
    latest: {
      version: '1.0',
      url: expect.any(String),
      sha256: sha256(Buffer.from('build 1.0')),
      size: 9,
      notes: 'First <b>flight</b>\nSecond line',
    },
    notCovered: null,
  });
  expect(await get(first.latest.url)).toBe('build 1.0');
  for (const url of [first.latest.url, download.url, pass]) {
    expect(url.toUpperCase()).not.toContain(licence.key.slice(0, 11));
  }

  await stopRenewing();
  await t.advance(365 + 100);
  expect(await versions()).toMatchObject({ barred: null, catchUp: [] });
  await publish('2.0');
  const lapsed = await updates(licence.key);
  expect(lapsed).toMatchObject({ latest: { version: '1.0' }, notCovered: { version: '2.0' } });
  expect(await get(download.url)).toBe('build 1.0');

  const line = { product: products.support, licenceIds: [licence.id] };
  const quoted = await owner.ask('POST /api/licence-quotes', line);
  for (const list of [await versions(), (await byPass(pass)).body]) {
    expect(list.versions).toMatchObject([{ version: '2.0', url: null }, { version: '1.0' }]);
    expect(list.catchUp).toContainEqual({
      interval: 'annual',
      monthsLapsed: 3,
      total: quoted.quote.total,
    });
  }

  await owner.buy(quoted.line);
  const caughtUp = await updates(licence.key);
  expect(caughtUp).toMatchObject({ latest: { version: '2.0' }, notCovered: null });
  expect(await get(caughtUp.latest.url)).toBe('build 2.0');
  expect(await get(download.url)).toBe('build 2.0');
  expect((await byPass(pass)).body.catchUp).toEqual([]);
});

test('newest is by release date, the last day is covered, and the future is unseen', async () => {
  const { licence, stopRenewing } = await buy();
  await stopRenewing();
  const lastDay = day(Date.parse(licence.paidUntil) - 1);
  expect(await publish('3.0', { released: day(lastDay, 1) })).toMatchObject({ scheduled: true });
  await publish('2.0', { released: lastDay });
  expect(await updates(licence.key)).toEqual({ latest: null, notCovered: null });
  await publish('1.1');
  await publish('9.9', { released: '2020-01-01' });
  expect(await updates(licence.key)).toMatchObject({
    latest: { version: '1.1' },
    notCovered: null,
  });
  await t.advance(370);
  expect(await updates(licence.key)).toMatchObject({
    latest: { version: '2.0' },
    notCovered: { version: '3.0' },
  });
});

test('an edited link, an expired link and a withdrawn version get nothing', async () => {
  const [older, { id }] = [await publish('0.9'), await publish('1.0')];
  const [{ licence }, other] = [await buy(), await buy()];
  const { url } = (await updates(licence.key)).latest;
  for (const edited of [
    url.replace(id, older.id),
    url.replace(licence.id, other.licence.id),
    url.replace('expires=', 'expires=1'),
    url.replace(/.$/, (last) => (last === '0' ? '1' : '0')),
    licence.download.url.replace(licence.id, other.licence.id),
  ]) {
    expect(await get(edited)).toBe('403 link-invalid');
  }
  await t.advance(0.3);
  expect(await get(url)).toBe('403 link-expired');

  const fresh = (await updates(licence.key)).latest.url;
  await publisher.call(`POST versions/${id}/withdraw`, {});
  expect(await get(fresh)).toBe('404 version-withdrawn');
  expect((await updates(licence.key)).latest.version).toBe('0.9');
});

test('a revoked licence gets nothing, also by the links that it had', async () => {
  await publish('1.0');
  const { owner, licence, versions } = await buy();
  const { url } = (await updates(licence.key)).latest;
  const pass = passIn((await owner.mail())[0]);
  await operator.ask('licences/revoke', { keys: [licence.key] });

  expect(await updates(licence.key)).toMatchObject({ status: 403, code: 'licence-revoked' });
  expect(await get(url)).toBe('403 licence-revoked');
  expect(await get(licence.download.url)).toBe('403 licence-revoked');
  for (const list of [await versions(), (await byPass(pass)).body]) {
    expect(list).toMatchObject({ barred: 'revoked', versions: [], catchUp: [], download: null });
  }
  const headers = { accept: 'text/html' };
  const inBrowser = await fetch(licence.download.url, { headers, redirect: 'manual' });
  expect(inBrowser.headers.get('location')).toBe(`${t.url}/my/download#${pass}`);
});

test('a transfer ends the seller’s links, and mails the buyer one of their own', async () => {
  await publish('1.0');
  const [{ owner, licence }, buyer] = [await buy(), await t.customer()];
  const { url } = (await updates(licence.key)).latest;
  const pass = passIn((await owner.mail())[0]);
  const offer = await owner.ask('POST /api/transfers', {
    licenceId: licence.id,
    email: buyer.email,
  });
  await buyer.ask(`POST /api/transfers/${offer.id}/accept`);

  expect(await get(url)).toBe('403 link-invalid');
  expect((await byPass(pass)).status).toBe(403);
  expect(await updates(licence.key)).toMatchObject({ code: 'unknown-key' });
  const mail = (await buyer.mail()).find(({ subject }) => subject === 'Your licence key');
  expect(await get((await byPass(passIn(mail))).body.versions[0].url)).toBe('build 1.0');
});

test('a student gets the build of either plan of a trainer, until the seat ends', async () => {
  await publish('1.0', { products: [products.annualTrainer] });
  const [{ owner, licence, stopRenewing }, student] = [
    await buy(products.trainer),
    await t.customer(),
  ];
  const students = [{ email: student.email }];
  await owner.ask('POST /api/seat-assignments', { product: products.trainer, students });
  const [seat] = (await student.ask('GET /api/held-seats')).seats;
  expect(seat.hasVersions).toBe(true);
  expect(await get(seat.download.url)).toBe('build 1.0');
  expect((await byPass(passIn((await student.mail())[0]))).body.versions).toHaveLength(1);

  await stopRenewing();
  await t.advance(40);
  await publish('2.0', { products: [products.trainer] });
  expect(await updates(seat.key)).toMatchObject({ code: 'licence-expired' });
  expect(await student.ask(`GET /api/licences/${licence.id}/versions`)).toMatchObject({
    barred: 'expired',
    versions: [{ url: null }, { url: null }],
    catchUp: [],
  });
});

test('a product with no upload keeps the catalogue’s link', async () => {
  await publish('1.0');
  const { owner, licence } = await buy(products.ceoSuite);
  const url = 'https://downloads.aerodeck.example/suite/a320';
  expect([licence.download.url, licence.hasVersions]).toEqual([url, undefined]);
  expect((await owner.mail())[0].text).toContain(url);
  expect(await updates(licence.key)).toEqual({ latest: null, notCovered: null });
});

test('a download resumes where it stopped', async () => {
  const { sha256: sum } = await publish('1.0', { fileName: 'Überflug "1".exe' });
  const { url } = (await updates((await buy()).licence.key)).latest;
  const rest = await fetch(url, { headers: { range: 'bytes=6-', 'if-range': `"${sum}"` } });
  expect([rest.status, await rest.text()]).toEqual([206, '1.0']);
  expect(Object.fromEntries(rest.headers)).toMatchObject({
    'content-range': 'bytes 6-8/9',
    'content-disposition': `attachment; filename="_berflug _1_.exe"; filename*=UTF-8''%C3%9Cberflug%20%221%22.exe`,
  });
  expect(await get(url, { range: 'bytes=0-4' })).toBe('build');
  expect(await get(url, { range: 'bytes=-2' })).toBe('.0');
  expect(await get(url, { range: 'bytes=9-' })).toBe('416 bad-range');
  expect(await get(url, { range: 'bytes=6-', 'if-range': '"another"' })).toBe('build 1.0');
  expect((await fetch(url, { method: 'HEAD' })).headers.get('content-length')).toBe('9');
});

test('unknown keys count together with those of activation', async () => {
  await t.restart();
  for (let count = 0; count < httpLimits.unknownKeysPerMinute; count++) {
    await t.call('POST /api/activations', { body: { key: `guess-${count}`, deviceId: 'a' } });
  }
  expect(await updates('one-more')).toMatchObject({ status: 429, code: 'rate-limited' });
});
