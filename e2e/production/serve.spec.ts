import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { runCommand } from '../support/command';
import { createDatabase, postgresUrl, query } from '../support/database';
import { interactive } from '../support/pages';
import { freePort } from '../support/ports';
import { prepareProduction, type Production, type Replica } from '../support/production';
import { send } from '../support/shop-client';
import { expect, newEmail, password, test } from '../support/test';
import { buyAndSignUp } from '../start/buy-and-sign-up';

const suite = [{ product: 'aerodeck-suite-b737-annual', quantity: 1 }];

test.use({ baseURL: undefined });

test('serve names every missing setting at once', async () => {
  const { status, stderr } = await runCommand(['serve']);
  expect(status).toBe(1);
  for (const name of ['SHOP_URL', 'PADDLE_API_KEY', 'COGNITO_CLIENT_ID', 'SMTP_URL']) {
    expect(stderr).toContain(`${name} is not set`);
  }
  for (const link of ['TERMS', 'PRIVACY', 'REFUNDS', 'IMPRINT']) {
    expect(stderr).toContain(`${link}_URL is not set`);
  }
});

test.describe('on PostgreSQL', () => {
  test.skip(!postgresUrl, 'Needs TEST_DATABASE_URL');

  let production: Production;
  let shop: Replica;
  let metricsUrl: string;

  const replica = async (changes = {}) =>
    production.serve({ PORT: `${await freePort()}`, ...changes });

  test.beforeAll(async () => {
    production = await prepareProduction();
    const port = await freePort();
    metricsUrl = `http://127.0.0.1:${port}/metrics`;
    shop = await production.serve({ METRICS_PORT: `${port}`, LOG_LEVEL: 'debug' });
  });
  test.afterAll(() => production.close());

  test('a purchase and a sign-up break no rule of the CSP, and leave no secret in the log', async ({
    page,
  }) => {
    const bearers = new Set<string>();
    page.on('request', (sent) => {
      const token = sent.headers().authorization?.split(' ')[1];
      if (token) bearers.add(token);
    });
    const { email, key } = await buyAndSignUp(page, shop);
    await send(`${shop.url}/release.json`);
    await send(`${shop.url}/no-such-page`);
    await send(`${shop.url}/api/licences/${key}?key=${key}`);
    await expect.poll(shop.output).toContain('"route":"/api/*","status":404');

    const { ADMIN_TOKEN, RELEASE_SECRET, PADDLE_API_KEY, PADDLE_WEBHOOK_SECRETS } = production.env;
    const secrets = [
      production.env.LICENCE_SIGNING_KEYS,
      ADMIN_TOKEN,
      RELEASE_SECRET,
      PADDLE_API_KEY,
      PADDLE_WEBHOOK_SECRETS,
    ];
    expect(bearers.size).toBeGreaterThanOrEqual(2);
    for (const secret of [email, key, password, ...bearers, ...secrets]) {
      expect(shop.output()).not.toContain(secret);
    }
    const entries = shop
      .output()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(entries).toContainEqual(
      expect.objectContaining({ level: 'info', method: 'POST', route: '/api/orders', status: 201 }),
    );
    for (const route of ['/*', '/modules/:module/:version/:file', '/release.json']) {
      expect(entries).toContainEqual(
        expect.objectContaining({ level: 'debug', route, status: 200 }),
      );
    }
    expect(entries).toContainEqual(
      expect.objectContaining({ level: 'info', route: '/*', status: 404 }),
    );
  });

  test('every page has the same policy, and a script put into one does not run', async ({
    page,
    allowErrors,
  }) => {
    const responses = await Promise.all(
      ['/', '/pay', '/my', '/nowhere'].map((path) => send(shop.url + path)),
    );
    const policies = new Set(
      responses.map(({ headers }) => headers.get('content-security-policy')),
    );
    expect(policies.size).toBe(1);
    const [policy] = policies;
    expect(policy).toContain("frame-ancestors 'none'");
    expect(policy).not.toMatch(/unsafe-eval|script-src[^;]*(unsafe-inline|\*)/);
    expect(Object.fromEntries(responses[0].headers)).toMatchObject({
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'strict-origin',
    });

    allowErrors(/CSP violation: script-src-elem blocked inline/, /inline script/);
    await page.goto(shop.url);
    const ran = await page.evaluate(() => {
      const script = document.createElement('script');
      script.textContent = 'document.body.dataset.ran = "yes"';
      document.body.append(script);
      return document.body.dataset.ran;
    });
    expect(ran).toBeUndefined();
  });

  test('the footer and the payment page link to the publisher’s legal pages', async ({ page }) => {
    await page.goto(`${shop.url}/buy/b737-nc-suite/1`);
    await page.getByRole('button', { name: 'Checkout' }).click();
    for (const name of ['TERMS', 'PRIVACY', 'REFUNDS', 'IMPRINT']) {
      const link = page.locator(`a[href="${production.env[`${name}_URL`]}"]`);
      await expect(page.getByRole('main').locator(link)).toBeVisible();
      await expect(page.getByRole('contentinfo').locator(link)).toBeVisible();
    }
  });

  test('pages carry nothing of the sandbox unless a setting names it', async () => {
    const plain = await replica({ EXTRA_SCRIPT_URL: '', COGNITO_ENDPOINT: '', COGNITO_DOMAIN: '' });
    const response = await send(`${plain.url}/pay`);
    const whole = JSON.stringify([...response.headers]) + (await response.text());
    await plain.stop();
    expect(whole).toContain(production.env.IMPRINT_URL);
    expect(whole).not.toContain('127.0.0.1');
  });

  test('module files can come from another address', async ({ page }) => {
    const MODULES_URL = `${shop.url.replace('localhost', '127.0.0.1')}/modules`;
    const behindCdn = await replica({ MODULES_URL });
    const scripts: string[] = [];
    page.on(
      'request',
      (sent) => void (sent.url().includes('/modules/') && scripts.push(sent.url())),
    );
    await page.goto(`${behindCdn.url}/buy-aerodeck-suite`);
    await interactive(page);
    await page.close();
    await behindCdn.stop();
    expect(new Set(scripts.map((url) => url.slice(0, MODULES_URL.length)))).toEqual(
      new Set([MODULES_URL]),
    );
  });

  test('metrics are on their own port, and show mail that waits and modules that fail', async () => {
    const metrics = async () => (await send(metricsUrl)).text();
    expect((await send(`${shop.url}/metrics`)).status).toBe(404);

    await shop.control('faults', { service: 'mail', mode: 'down' });
    await shop.buy(newEmail(), suite);
    await expect.poll(metrics).toContain('aerodeck_backlog{queue="mail",state="failing"} 1');
    await shop.control('faults', { service: 'mail', mode: 'normal' });
    await expect.poll(metrics).toContain('aerodeck_backlog{queue="mail",state="failing"} 0');

    const { version } = (await shop.api('/release.json')).modules.account;
    await shop.api('/_release/reports', { body: { module: 'account', version, failed: true } });
    expect(await metrics()).toContain(
      `aerodeck_module_loads_total{module="account",version="${version}",result="failed"} 1`,
    );
    expect(await metrics()).toContain('aerodeck_backlog{queue="events",state="failing"} 0');
    expect(await metrics()).toMatch(
      /aerodeck_request_duration_seconds_count\{method="POST",route="\/api\/orders",status="201"\} \d/,
    );
  });

  test('SIGTERM lets an open request finish, takes no new one and waits for no idle one', async () => {
    const leaving = await replica();
    const idle = connect(Number(new URL(leaving.url).port), '127.0.0.1');
    const hungUp = once(idle, 'close');
    const order = request(`${leaving.url}/api/orders`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', expect: '100-continue' },
    });
    await once(order, 'continue');

    const ended = leaving.stop('SIGTERM');
    await leaving.printed(/"requests":1,"msg":"draining"/);
    await expect(send(`${leaving.url}/readyz`)).rejects.toThrow('fetch failed');
    order.end(JSON.stringify({ email: newEmail(), lines: suite }));

    const [response] = await once(order, 'response');
    expect(response.resume().statusCode).toBe(201);
    await hungUp;
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });

  test('rates are counted by the client behind a trusted proxy, and by the peer otherwise', async () => {
    const remainingFor = async (url: string, client: string) => {
      const headers = { 'x-forwarded-for': client };
      const response = await send(`${url}/api/quotes`, { headers, body: { lines: suite } });
      return Number(response.headers.get('x-ratelimit-remaining'));
    };
    const first = await remainingFor(shop.url, '192.0.2.1');
    expect(await remainingFor(shop.url, '192.0.2.2')).toBeLessThan(first);

    const proxied = await replica({ TRUSTED_PROXIES: '127.0.0.1' });
    const full = await remainingFor(proxied.url, '192.0.2.1');
    expect(await remainingFor(proxied.url, '192.0.2.2')).toBe(full);
    // The proxy appends the true address to whatever the client claimed.
    expect(await remainingFor(proxied.url, '192.0.2.3, 192.0.2.1')).toBe(full - 1);
    await proxied.stop();
  });

  test('a body over the limit is refused', async () => {
    const upload = request(`${shop.url}/api/quotes`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'content-length': 1024 * 1024 + 1 },
    });
    upload.flushHeaders();
    const [response] = await once(upload, 'response');
    upload.destroy();
    expect(response.statusCode).toBe(413);
  });

  test('replicas that start together migrate once, and a newer database is refused', async () => {
    const empty = await createDatabase();
    const replicas = await Promise.all([1, 2, 3].map(() => replica({ DATABASE_URL: empty.url })));
    for (const one of replicas) expect(await one.api('/readyz')).toEqual({ status: 'ok' });
    await Promise.all(replicas.map((one) => one.stop()));

    await query(empty.url, "insert into kysely_migration values ('9999-future', '2100-01-01')");
    await expect(replica({ DATABASE_URL: empty.url })).rejects.toThrow(/newer than this version/);
    await empty.drop();
  });

  test('catalogue sync has nothing left to do the second time', async () => {
    const { stdout } = await production.cli('catalogue', 'sync', '--dry-run', '--json');
    expect(JSON.parse(stdout)).toMatchObject({ dryRun: true, changes: [] });
  });
});
