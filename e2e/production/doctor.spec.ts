import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { openConsole } from '../console/steps';
import { root, runCommand, temporaryFolder, type Env } from '../support/command';
import { createDatabase, postgresUrl, query } from '../support/database';
import { freePort } from '../support/ports';
import { prepareProduction, type Production } from '../support/production';
import { send } from '../support/shop-client';
import { expect, test } from '../support/test';

test.use({ baseURL: undefined });
test.skip(!postgresUrl, 'Needs TEST_DATABASE_URL');

let production: Production;
test.beforeAll(async () => void (production = await prepareProduction()));
test.afterAll(() => production.close());

/** What the doctor says of each check that failed, with its advice. */
async function faults(changes: Env = {}, ...flags: string[]) {
  const env = { ...production.env, ...changes };
  const { status, stdout } = await runCommand(['doctor', '--json', ...flags], env);
  const failed = JSON.parse(stdout).findings.filter((finding) => finding.status === 'failed');
  expect(status).toBe(failed.length > 0 ? 1 : 0);
  return Object.fromEntries(failed.map(({ check, detail, fix }) => [check, `${detail} ${fix}`]));
}

test('a sound configuration passes every check', async () => {
  const { status, stdout } = await production.cli('doctor');
  expect(status).toBe(0);
  expect(stdout.match(/^\w+ +\w+/gm)?.map((line) => line.split(/ +/).join(' '))).toEqual(
    'settings catalogue database store downloads cognito paddle key checkout webhook mail clock jobs backlog'
      .split(' ')
      .map((check) => `ok ${check}`),
  );
});

test('each service that fails is named with the setting to check, and no password', async () => {
  const nobody = `127.0.0.1:${await freePort()}`;
  const found = await faults({
    TERMS_URL: '',
    DATABASE_URL: `postgres://shop:hunter2@${nobody}/shop`,
    RELEASE_STORE: temporaryFolder(),
    COGNITO_ISSUER: `${production.sandboxUrl}/no-such-pool`,
    SMTP_URL: `smtp://shop:hunter2@${nobody}`,
  });
  expect(found).toEqual({
    settings: expect.stringContaining('TERMS_URL is not set'),
    database: expect.stringMatching(/ECONNREFUSED.*DATABASE_URL/),
    store: expect.stringContaining('release publish --bundled'),
    cognito: expect.stringMatching(/404.*COGNITO_USER_POOL_ID/),
    paddle: expect.stringContaining('Mend the database first'),
    mail: expect.stringMatching(/ECONNREFUSED.*SMTP_URL/),
  });
  expect(JSON.stringify(found)).not.toContain('hunter2');
});

test('an app client that Cognito does not have is named', async () => {
  expect(await faults({ COGNITO_CLIENT_ID: 'mistyped' })).toEqual({
    cognito: expect.stringMatching(/nobody can sign in.*COGNITO_CLIENT_ID/),
  });
});

test('a key that Paddle refuses is named', async () => {
  expect(await faults({ PADDLE_API_KEY: 'wrong' })).toEqual({
    key: expect.stringMatching(/Paddle refuses.*Make a new API key/),
    paddle: expect.stringContaining('PADDLE_API_KEY'),
    checkout: expect.stringContaining('PADDLE_API_KEY'),
    webhook: expect.stringContaining('PADDLE_API_KEY'),
  });
});

test('what stops a sale in Paddle, the mail server or the database is named with its cure', async () => {
  const sound = await production.control('account', {});
  await production.control('account', { paymentLink: null, webhookActive: false });
  await production.control('faults', { service: 'mail', mode: 'unverified' });
  const { apiKey } = await production.control('api-keys', { without: ['transaction.write'] });
  const standby = new URL(production.env.DATABASE_URL);
  standby.searchParams.set('options', '-c default_transaction_read_only=on');
  const mailTo = ['--mail-to', 'pilot@example.com'];
  expect(await faults({ PADDLE_API_KEY: apiKey, DATABASE_URL: standby.href }, ...mailTo)).toEqual({
    database: expect.stringContaining('takes no writes'),
    key: expect.stringContaining('It needs transaction.write'),
    checkout: expect.stringContaining(`Set the default payment link to ${production.url}/pay`),
    webhook: expect.stringContaining(`${production.url}/api/webhooks/paddle`),
    mail: expect.stringMatching(/554.*verify MAIL_FROM/),
  });

  await production.control('account', sound);
  await production.control('faults', { service: 'mail', mode: 'normal' });
  expect(await faults({}, ...mailTo)).toEqual({});
  expect(await production.mail('pilot@example.com')).toHaveLength(1);
});

test('a clock that would refuse every webhook is named', async () => {
  const preload = path.join(temporaryFolder(), 'ahead.cjs');
  writeFileSync(preload, 'const { now } = Date; Date.now = () => now() + 600_000;');
  expect(await faults({ NODE_OPTIONS: `--require ${preload}` })).toEqual({
    clock: expect.stringMatching(/seconds ahead of Paddle's[^]*NTP/),
  });
});

test('an expiring key and a stalled job show in /readyz, the metrics, the console and the doctor', async ({
  page,
}) => {
  test.slow();
  const { DATABASE_URL, ADMIN_TOKEN: adminToken } = production.env;
  const key = { expiresInDays: 5, without: ['notification.read'] };
  const { apiKey } = await production.control('api-keys', key);
  // This key cannot read Paddle's events, so the job never makes up for the hour.
  await query(DATABASE_URL, "insert into job_runs values ('recovery', now() - interval '1h', 615)");
  const port = await freePort();
  const shop = await production.serve({ PADDLE_API_KEY: apiKey, METRICS_PORT: `${port}` });

  await expect
    .poll(() => shop.api('/readyz'))
    .toEqual({
      status: 'ok',
      alarms: [
        { code: 'key-lacks-permission', job: null },
        { code: 'job-stalled', job: 'recovery' },
        { code: 'key-expiring', job: null },
      ],
    });
  const metrics = await (await send(`http://127.0.0.1:${port}/metrics`)).text();
  expect(metrics).toContain('aerodeck_alarms{code="key-expiring",job_name=""} 1');
  expect(metrics).toContain('aerodeck_alarms{code="job-stalled",job_name="recovery"} 1');
  expect(await faults()).toEqual({
    jobs: expect.stringMatching(/events are not being read[^]*Warning: .*expires on/),
  });
  await openConsole(page, { ...shop, adminToken }, 'owner');
  await expect(page.getByRole('alert').filter({ hasText: 'not being read' })).toBeVisible();
  await expect(page.getByRole('status').filter({ hasText: 'expires on' })).toBeVisible();

  await page.close();
  await shop.stop('SIGTERM');
  await query(DATABASE_URL, 'truncate job_runs, paddle_keys, outbox');
});

test('the doctor and a dry run leave an empty database empty', async () => {
  const empty = await createDatabase();
  const env = { ...production.env, DATABASE_URL: empty.url };
  expect(await faults(env)).toEqual({ paddle: expect.stringContaining('aerodeck catalogue sync') });
  expect((await runCommand(['catalogue', 'sync', '--dry-run'], env)).stdout).toContain('dry run');
  expect(await query(empty.url, "select 1 from pg_tables where schemaname = 'public'")).toEqual([]);
  await empty.drop();
});

test('a price changed in the catalogue is a fault until it is synced', async () => {
  const text = readFileSync(path.join(root, 'shared-domain/catalogue.json'), 'utf8');
  const CATALOGUE_FILE = path.join(temporaryFolder(), 'catalogue.json');
  writeFileSync(CATALOGUE_FILE, text.replace('299500', '309500'));
  expect(await faults({ CATALOGUE_FILE })).toEqual({
    paddle: expect.stringMatching(/Not at Paddle yet: \S*classroom-annual\./),
  });

  const { stdout } = await runCommand(['catalogue', 'sync'], { ...production.env, CATALOGUE_FILE });
  expect(stdout).toMatch(/create +price +\S*classroom-annual +€3095\.00/);
  expect(await faults({ CATALOGUE_FILE })).toEqual({});
});

test("prices changed or archived in Paddle's dashboard are named by their ids", async () => {
  const { PADDLE_API_URL, PADDLE_API_KEY: token, DATABASE_URL } = production.env;
  const [changed, archived] = await query(DATABASE_URL, 'select id from paddle_prices order by id');
  const edit = (id: string, body: unknown) =>
    send(`${PADDLE_API_URL}/prices/${id}`, { method: 'PATCH', token, body });
  await edit(changed.id, { unit_price: { amount: '100', currency_code: 'EUR' } });
  await edit(archived.id, { status: 'archived' });

  const { paddle } = await faults();
  expect(paddle).toMatch(new RegExp(`Changed at Paddle: .*${changed.id}`));
  expect(paddle).toMatch(new RegExp(`Archived at Paddle.*${archived.id}`));
});
