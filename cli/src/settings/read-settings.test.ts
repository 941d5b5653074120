import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { generateSecrets } from './generated-secrets';
import { checkSettings, readSettings } from './read-settings';

const DATA_DIR = mkdtempSync(path.join(tmpdir(), 'aerodeck-settings-'));
afterAll(() => rmSync(DATA_DIR, { recursive: true }));

test('lists and addresses are read as people write them', () => {
  const settings = readSettings([], {
    SHOP_URL: 'https://Shop.Example:443/',
    TRUSTED_ORIGINS: 'https://a.example, http://localhost:8080/ ,',
    TRUSTED_PROXIES: '10.0.0.0/8 ::1',
    MODULES_URL: 'https://cdn.example/shop/',
    COGNITO_PROVIDERS: 'Google,apple',
  });
  expect(settings).toMatchObject({
    PORT: 3000,
    SHOP_URL: 'https://shop.example',
    TRUSTED_ORIGINS: ['https://a.example', 'http://localhost:8080'],
    TRUSTED_PROXIES: ['10.0.0.0/8', '::1'],
    MODULES_URL: 'https://cdn.example/shop',
    COGNITO_PROVIDERS: ['google', 'apple'],
  });
});

test.each([
  ['PORT', '80.5'],
  ['PORT', '0x50'],
  ['PORT', '65535'],
  ['SHOP_URL', 'shop.example'],
  ['SHOP_URL', 'https://shop.example/store'],
  ['TRUSTED_ORIGINS', '*'],
  ['TRUSTED_ORIGINS', 'https://*.example'],
  ['CONNECT_ORIGINS', 'https://errors.example/api'],
  ['CONNECT_ORIGINS', 'https://errors.example%3Bscript-src'],
  ['CONNECT_ORIGINS', "'unsafe-eval'"],
  ['TRUSTED_PROXIES', '10.0.0.0/33'],
  ['TRUSTED_PROXIES', 'true'],
  ['TERMS_URL', 'javascript:void 0'],
  ['MODULES_URL', 'https://cdn.example;script-src'],
  ['DATABASE_URL', 'mysql://shop:hunter2@db.example/shop'],
  ['RELEASE_STORE', 'gs://releases'],
  ['ADMIN_TOKEN', 'hunter2'],
  ['PADDLE_ENVIRONMENT', 'production'],
  ['PADDLE_WEBHOOK_SECRETS', ',,'],
  ['COGNITO_DOMAIN', 'https://login.example'],
  ['COGNITO_DOMAIN', 'login.example:port'],
  ['MAIL_FROM', 'shop@example.com\nBcc: other@example.com'],
])('%s=%j is refused by name, and not quoted', (name, value) => {
  const { faults } = checkSettings([], { [name]: value });
  expect(faults).toEqual([expect.stringMatching(`^${name} must`)]);
  expect(faults[0]).not.toContain(value);
});

test('a password that breaks its address is given as the likely cause', () => {
  const { faults } = checkSettings([], { SMTP_URL: 'smtps://user:BP/x+9@mail.example' });
  expect(faults).toEqual([expect.stringMatching(/^SMTP_URL must.*write \/ as %2F/)]);
  expect(checkSettings([], { SMTP_URL: 'smtps://user:BP%2Fx+9@mail.example' }).faults).toEqual([]);
});

test('missing and wrong settings are reported together', () => {
  expect(() => readSettings(['SMTP_URL', 'MAIL_FROM'], { DATA_DIR, PORT: 'x' })).toThrow(
    /^3 settings.*SMTP_URL is not set.*MAIL_FROM is not set.*PORT must/s,
  );
});

test('generated secrets last, yield to a setting, and never reach a real shop', () => {
  generateSecrets(DATA_DIR);
  const { ADMIN_TOKEN } = readSettings(['ADMIN_TOKEN'], { DATA_DIR });
  generateSecrets(DATA_DIR);
  expect(readSettings([], { DATA_DIR }).ADMIN_TOKEN).toBe(ADMIN_TOKEN);

  const chosen = 'chosen-by-the-operator';
  expect(readSettings([], { DATA_DIR, ADMIN_TOKEN: chosen }).ADMIN_TOKEN).toBe(chosen);
  expect(readSettings([], { DATA_DIR, PADDLE_ENVIRONMENT: 'live' }).ADMIN_TOKEN).toBeUndefined();
});
