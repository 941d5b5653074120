import { get } from 'node:http';
import { describe, expect, test } from '@jest/globals';
import { createTransport } from 'nodemailer';
import { useSandbox } from './testing/use-sandbox';

const t = useSandbox();
const send = (mail) =>
  createTransport(t.sandbox.smtpUrl).sendMail({ from: 'shop@example.com', ...mail });
const statusOf = (path, headers) =>
  new Promise((resolve) =>
    get(t.sandbox.url + path, { headers }, (response) => resolve(response.resume().statusCode)),
  );

test('keys, payments, mail and the clock survive a restart', async () => {
  const { id } = await t.buy([{ priceId: await t.price(10), quantity: 1 }]);
  await send({ to: 'kept@example.com', subject: 'Kept', text: 'Still here' });
  await t.control('/clock', { advanceDays: 10 });
  const { apiUrl, ...keys } = t.sandbox.paddle;
  const now = t.sandbox.now().getTime();

  await t.start();
  expect(t.sandbox.paddle).toMatchObject(keys);
  expect(t.sandbox.now().getTime()).toBeGreaterThanOrEqual(now);
  expect((await t.paddle.transactions.get(id)).status).toBe('completed');
  expect(await t.mail('kept@example.com')).toHaveLength(1);
});

describe('the guards', () => {
  test.each(['shop.example', '127.0.0.1.shop.example', 'localhost.shop.example:80'])(
    'refuse the Host %s',
    async (host) => {
      expect(await statusOf('/control/mail', { host })).toBe(403);
    },
  );

  test.each(['/', '/inbox', '/users', '/control/mail'])(
    'keep other sites from %s',
    async (path) => {
      expect(await statusOf(path, { origin: 'https://shop.example' })).toBe(403);
      expect(await statusOf(path, { origin: 'null' })).toBe(403);
      expect(await statusOf(path, { origin: t.sandbox.url })).toBe(200);
    },
  );

  test('let any site load the script', async () => {
    expect(await statusOf('/sandbox.js', { origin: 'https://shop.example' })).toBe(200);
  });
});

test.each([
  ['/clock', { advanceDays: -1 }, 400],
  ['/clock', { advanceDays: null }, 400],
  ['/clock', { advanceDays: 1e9 }, 400],
  ['/webhooks', { mode: 'sideways' }, 400],
  ['/faults', { service: 'mail', mode: 'busy' }, 400],
  ['/transactions/txn_missing/pay', {}, 404],
])('POST /control%s with %j answers %i', async (path, body, httpStatus) => {
  expect(await t.control(path, body)).toMatchObject({ httpStatus, detail: expect.any(String) });
});

describe('the inbox', () => {
  test('lists the decoded mail of an address, oldest first', async () => {
    const to = 'pilot+1@example.com';
    await send({ to, subject: 'Schlüssel', text: `€1,500 ${'x'.repeat(200)}` });
    await send({ to: [to, 'other@example.com'], subject: 'Second', text: 'Hello' });
    expect(await t.mail('PILOT+1@example.com')).toEqual([
      { to, subject: 'Schlüssel', text: `€1,500 ${'x'.repeat(200)}\n` },
      { to, subject: 'Second', text: 'Hello\n' },
    ]);
  });

  test('shows mail as text, newest first, with its code picked out', async () => {
    await send({ to: 'new@example.com', subject: 'Older', text: '<script>alert(1)</script>' });
    await send({ to: 'new@example.com', subject: 'Newer', text: 'Your code is 123456.' });
    const page = await (await fetch(`${t.sandbox.url}/inbox?to=new@example.com`)).text();
    expect(page).toMatch(/Newer.*class="code">123456<.*Older.*&#60;script&#62;alert/s);
  });

  test('links to a mail’s HTML, in which no script may run', async () => {
    await send({ to: 'rich@example.com', subject: 'Rich', text: 'Hello', html: '<b>Hello</b>' });
    const page = await (await fetch(`${t.sandbox.url}/inbox?to=rich@example.com`)).text();
    const shown = await fetch(t.sandbox.url + /href="(\/inbox\/.+?)"/.exec(page)[1]);
    expect(await shown.text()).toContain('<b>Hello</b>');
    expect(shown.headers.get('content-security-policy')).toContain("default-src 'none'");
  });
});

describe('a fault', () => {
  const fault = (mode, more = {}) =>
    t.control('/faults', { service: 'paddle', mode, times: 1, ...more });
  const create = (email) => t.paddle.customers.create({ email });
  const find = (email) => t.paddle.customers.list({ email: [email] }).next();

  test('down answers with a page that is not JSON, and does nothing', async () => {
    await fault('down');
    await expect(create('down@example.com')).rejects.toThrow(/not valid JSON/);
    expect(await find('down@example.com')).toEqual([]);
  });

  test('lost-reply does the work and then fails', async () => {
    await fault('lost-reply');
    await expect(create('lost@example.com')).rejects.toThrow(/not valid JSON/);
    expect(await find('lost@example.com')).toHaveLength(1);
  });

  test('busy asks the caller to wait', async () => {
    await fault('busy', { seconds: 7 });
    await expect(create('busy@example.com')).rejects.toMatchObject({
      code: 'too_many_requests',
      retryAfter: 7,
    });
  });

  test('metered allows 240 requests a minute', async () => {
    await fault('metered', { times: 241 });
    const results = await Promise.allSettled(
      Array.from({ length: 241 }, () => find('a@example.com')),
    );
    expect(results.filter(({ status }) => status === 'rejected')).toHaveLength(1);
  });

  test('slow holds a request back until the fault is lifted', async () => {
    await fault('slow', { seconds: 600, times: undefined });
    const order = [];
    const held = create('slow@example.com').then(() => order.push('answered'));
    await send({ to: 'meanwhile@example.com', text: 'Other services still answer' });
    order.push('lifted');
    await fault('normal');
    await held;
    expect(order).toEqual(['lifted', 'answered']);
  });

  test('down refuses mail with a temporary error', async () => {
    await fault('down', { service: 'mail' });
    const mail = { to: 'later@example.com', text: 'Keys' };
    await expect(send(mail)).rejects.toMatchObject({ responseCode: 421 });
    await send(mail);
    expect(await t.mail(mail.to)).toHaveLength(1);
  });
});
