import { appendFileSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseEnv } from 'node:util';
import { expect, test } from '@playwright/test';
import { validate } from 'dockerfile-utils';
import { parse } from 'yaml';
import { settingsSchema } from '../../cli/src/settings/schema';
import { findLinter } from '../../scripts/steps/linters.js';
import { runCommand, temporaryFolder, type Env } from '../support/command';
import { run } from './packed';

const SHOP_URL = 'https://shop.example';
const dir = temporaryFolder();
const read = (name: string) => readFileSync(path.join(dir, name), 'utf8');

function lint(name: string, args: string[], env?: Env) {
  const command = findLinter(name);
  test.skip(!command, `Needs ${name}`);
  return run(dir, [...command, ...args], env);
}

test.beforeAll(() => runCommand(['init', dir, '--name', 'Kestrel']));

test('the Dockerfile has no fault', () => {
  expect(validate(read('Dockerfile'))).toEqual([]);
});

test('Compose names a missing address, and then hands each service its part of the settings', async () => {
  const config = () => lint('docker-compose', ['config', '--format', 'json']);
  await expect(config()).rejects.toThrow(/SHOP_URL.*Set it in \.env/);

  appendFileSync(path.join(dir, '.env'), `SHOP_URL=${SHOP_URL}\nMAIL_FROM='#1 <a@b.example>'\n`);
  const { shop, database, proxy } = JSON.parse(await config()).services;
  const { ADMIN_TOKEN, POSTGRES_PASSWORD } = parseEnv(read('.env')) as Env;
  expect(settingsSchema.parse(withoutBlanks(shop.environment))).toMatchObject({
    SHOP_URL,
    ADMIN_TOKEN,
    MAIL_FROM: '#1 <a@b.example>',
    DATABASE_URL: `postgres://shop:${POSTGRES_PASSWORD}@database/shop`,
  });
  expect(database.environment).toEqual({ POSTGRES_USER: 'shop', POSTGRES_PASSWORD });
  expect(proxy.environment).toEqual({ SHOP_URL });
  expect([shop.ports, database.ports]).toEqual([undefined, undefined]);
  expect(read('Caddyfile')).toContain(`reverse_proxy shop:${shop.environment.PORT} `);
});

const withoutBlanks = (env: Env) =>
  Object.fromEntries(Object.entries(env).filter(([, value]) => value));

test("Caddy takes its file, and serves the shop's host over TLS", async () => {
  const env = { SHOP_URL, XDG_DATA_HOME: temporaryFolder(), XDG_CONFIG_HOME: temporaryFolder() };
  const { apps } = JSON.parse(await lint('caddy', ['adapt', '--validate'], env));
  expect(Object.values(apps.http.servers)).toMatchObject([
    { listen: [':443'], routes: [{ match: [{ host: ['shop.example'] }] }] },
  ]);
});

test('cfn-lint finds no fault in the template', async () => {
  expect(await lint('cfn-lint', ['--include-checks', 'I', '--template', 'aws.yaml'])).toBe('');
});

test("the template's outputs are settings, and its pool is the one that the defaults describe", () => {
  // Tags such as !Ref are read as their text.
  const { Outputs, Resources } = parse(read('aws.yaml'), { logLevel: 'error' });
  for (const [name, { Description }] of Object.entries<{ Description: string }>(Outputs)) {
    expect(Description).toBe(name.replace(/\B[A-Z]/g, '_$&').toUpperCase());
    expect(Object.keys(settingsSchema.shape)).toContain(Description);
  }

  const pool = Resources.UserPool.Properties;
  const { MinimumLength, ...requirements } = pool.Policies.PasswordPolicy;
  expect(settingsSchema.parse({})).toMatchObject({
    COGNITO_LOGIN_MECHANISMS: pool.UsernameAttributes,
    COGNITO_SIGN_UP_ATTRIBUTES: pool.Schema.map(({ Name }) => Name),
    COGNITO_PASSWORD_MIN_LENGTH: MinimumLength,
    COGNITO_PASSWORD_REQUIRES: Object.values(requirements).filter(Boolean),
  });
});
