import { expect, test } from '@jest/globals';
import { readSettings } from '../settings/read-settings';
import { publicSettings, shopSettingNames, tokenSource } from '../settings/shop-settings';
import { contentSecurityPolicy } from '../shop/security-headers';
import { EditedShop } from '../testing/edited-shop';
import { checkProductionSettings } from './production-settings';

const live = {
  SHOP_URL: 'https://shop.example',
  CATALOGUE_FILE: 'catalogue.json',
  DATABASE_URL: 'postgres://shop:secret@db.example/shop',
  LICENCE_SIGNING_KEYS: Buffer.alloc(32, 'signing key').toString('base64'),
  RELEASE_SECRET: 'secret-of-the-releases',
  PADDLE_ENVIRONMENT: 'live',
  PADDLE_API_KEY: 'secret-key',
  PADDLE_CLIENT_TOKEN: 'live_token',
  PADDLE_WEBHOOK_SECRETS: 'secret-old,secret-new',
  COGNITO_USER_POOL_ID: 'eu-west-1_Pool',
  COGNITO_CLIENT_ID: 'client',
  SMTP_URL: 'smtps://shop:secret@mail.example',
  MAIL_FROM: 'shop@shop.example',
  SUPPORT_URL: 'https://shop.example/support',
  TERMS_URL: 'https://shop.example/terms',
  PRIVACY_URL: 'https://shop.example/privacy',
  REFUNDS_URL: 'https://shop.example/refunds',
  IMPRINT_URL: 'https://shop.example/imprint',
};

const faultsWith = (changes) => checkProductionSettings({ ...live, ...changes }).faults;

test('a complete live configuration has no fault', () => {
  expect(faultsWith({})).toEqual([]);
});

test('releases by teams are off unless asked for, and need the admin API', () => {
  expect(checkProductionSettings(live).settings.TEAM_RELEASES).toBe('off');
  expect(faultsWith({ TEAM_RELEASES: 'on' })).toEqual(['ADMIN_TOKEN is not set.']);
});

test('the embedded database is refused for live payments alone', () => {
  expect(faultsWith({ DATABASE_URL: undefined })).toEqual([
    expect.stringContaining('Live payments need PostgreSQL'),
  ]);
  expect(
    faultsWith({
      DATABASE_URL: undefined,
      PADDLE_ENVIRONMENT: 'test',
      PADDLE_CLIENT_TOKEN: 'test_token',
    }),
  ).toEqual([]);
});

test.each(['SHOP_URL', 'PADDLE_API_URL', 'EXTRA_SCRIPT_URL', 'COGNITO_ENDPOINT', 'COGNITO_ISSUER'])(
  'a live shop refuses a %s that points at the sandbox',
  (name) => {
    expect(faultsWith({ [name]: 'http://127.0.0.1:3001' })).toEqual([
      expect.stringMatching(`^${name} `),
    ]);
  },
);

test.each([
  ['PADDLE_CLIENT_TOKEN', 'pdl_live_apikey_secret'],
  ['PADDLE_CLIENT_TOKEN', 'test_token'],
  ['MODULES_URL', 'http://cdn.example'],
  ['TRUSTED_ORIGINS', 'https://www.example,http://school.example'],
  ['CATALOGUE_FILE', undefined],
])('a live shop refuses %s=%s', (name, value) => {
  expect(faultsWith({ [name]: value })).toEqual([expect.stringMatching(`^${name} `)]);
});

test('a legal link is needed only where SHOP_DIR has no such page, and wins over one', async () => {
  const shop = new EditedShop().remove('pages/imprint.md');
  const changes = { SHOP_DIR: shop.dir, CATALOGUE_FILE: undefined, PRIVACY_URL: undefined };
  expect(faultsWith({ ...changes, IMPRINT_URL: undefined })).toEqual(['IMPRINT_URL is not set.']);
  expect(faultsWith({ PRIVACY_URL: undefined })).toEqual(['PRIVACY_URL is not set.']);

  const settings = readSettings(shopSettingNames, {
    ...live,
    ...changes,
    TERMS_URL: 'https://t.example',
  });
  expect(publicSettings(settings, (await shop.read()).pages).legal).toMatchObject({
    terms: 'https://t.example',
    privacy: 'https://shop.example/privacy',
  });
});

test('S3 needs its keys, and providers their domain', () => {
  expect(faultsWith({ RELEASE_STORE: 's3://releases', COGNITO_PROVIDERS: 'google' })).toEqual([
    'AWS_ACCESS_KEY_ID is not set.',
    'AWS_SECRET_ACCESS_KEY is not set.',
    'COGNITO_DOMAIN is not set.',
  ]);
});

test('pages are told of the real services and of no secret', () => {
  const settings = readSettings(shopSettingNames, live);
  expect(publicSettings(settings).paddle).toEqual({
    environment: 'production',
    clientToken: 'live_token',
  });
  expect(JSON.stringify(publicSettings(settings))).not.toContain('secret');
  expect(tokenSource(settings)).toEqual({
    issuer: 'https://cognito-idp.eu-west-1.amazonaws.com/eu-west-1_Pool',
    updatedIssuer: 'https://issuer-cognito-idp.eu-west-1.amazonaws.com/eu-west-1_Pool',
    clientId: 'client',
  });
});

test('a live policy names the CDN, the pool and its domain, and nothing for tests', () => {
  const changes = { MODULES_URL: 'https://cdn.example/shop', COGNITO_DOMAIN: 'login.example' };
  const settings = readSettings(shopSettingNames, { ...live, ...changes });
  const policy = contentSecurityPolicy(settings, false);
  expect(policy).toContain("script-src 'self' https://cdn.example https://cdn.paddle.com");
  expect(policy).toContain('https://cognito-idp.eu-west-1.amazonaws.com https://login.example;');
  expect(policy).toContain('frame-src https://buy.paddle.com;');
  expect(policy).not.toMatch(/sandbox|localhost|127\.0\.0\.1|http:/);
});
