import { z } from 'zod';
import {
  address,
  baseUrl,
  connectOrigin,
  link,
  listOf,
  network,
  oneOf,
  origin,
  secret,
  wholeNumber,
} from './values';

const text = z.string();
const bearer = secret.regex(/^[!-~]+$/, 'must be ASCII with no spaces');
const store = text.refine(
  (place) => !/^(?!s3:)\w+:\/\//.test(place),
  'must be a folder or s3://bucket/prefix',
);

/** Every setting, by its name in the environment. docs/settings.md describes them. */
export const settingsSchema = z.object({
  PORT: wholeNumber(1, 65_534).default(3000),
  HOST: text.default('127.0.0.1'),
  SHOP_URL: origin.optional(),
  TRUSTED_ORIGINS: listOf(origin).default([]),
  CONNECT_ORIGINS: listOf(connectOrigin).default([]),
  TRUSTED_PROXIES: listOf(network).default([]),
  LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error').optional(),
  METRICS_PORT: wholeNumber(1, 65_535).optional(),
  METRICS_HOST: text.default('127.0.0.1'),
  ADMIN_TOKEN: bearer.optional(),
  AERODECK_TOKEN: bearer.optional(),
  LICENCE_SIGNING_KEYS: listOf(
    text.regex(/^[\w+/-]{43}=?$/, 'must list 32-byte keys, as from `openssl rand -base64 32`'),
  ).optional(),

  DATA_DIR: text.default('.data'),
  DATABASE_URL: address('postgres', 'postgresql').optional(),
  SHOP_DIR: text.optional(),
  CATALOGUE_FILE: text.optional(),

  DOWNLOAD_STORE: store.optional(),
  RELEASE_STORE: store.optional(),
  RELEASE_SECRET: secret.optional(),
  TEAM_RELEASES: oneOf('on', 'off').default('off'),
  MODULES_URL: baseUrl.optional(),
  AWS_ENDPOINT_URL: baseUrl.optional(),
  AWS_REGION: text.default('us-east-1'),
  AWS_ACCESS_KEY_ID: text.optional(),
  AWS_SECRET_ACCESS_KEY: text.optional(),
  AWS_SESSION_TOKEN: text.optional(),

  PADDLE_ENVIRONMENT: oneOf('test', 'live').optional(),
  PADDLE_API_KEY: text.optional(),
  PADDLE_CLIENT_TOKEN: text.optional(),
  PADDLE_WEBHOOK_SECRETS: listOf(text).optional(),
  PADDLE_WEBHOOK_TOLERANCE_SECONDS: wholeNumber(1, 86_400).optional(),
  PADDLE_CALLS_PER_MINUTE: wholeNumber(60, 1_000_000).default(240),
  PADDLE_API_URL: baseUrl.optional(),
  EXTRA_SCRIPT_URL: link.optional(),

  COGNITO_USER_POOL_ID: text
    .regex(/^[a-z0-9-]+_[A-Za-z0-9]+$/, 'must look like eu-west-1_AbC123dEf')
    .optional(),
  COGNITO_CLIENT_ID: text.optional(),
  COGNITO_IDENTITY_POOL_ID: text
    .regex(/^[a-z0-9-]+:[\da-f-]+$/, 'must be a region, a colon and a UUID')
    .optional(),
  COGNITO_LOGIN_MECHANISMS: listOf(oneOf('email', 'phone_number', 'username')).default(['email']),
  COGNITO_SIGN_UP_ATTRIBUTES: listOf(text).default(['email']),
  COGNITO_PASSWORD_MIN_LENGTH: wholeNumber(6, 99).default(10),
  COGNITO_PASSWORD_REQUIRES: listOf(oneOf('lowercase', 'uppercase', 'numbers', 'symbols')).default(
    [],
  ),
  COGNITO_DOMAIN: text
    .regex(/^[\w.-]+(:\d{1,5})?$/, 'must be a host name with no scheme')
    .optional(),
  COGNITO_PROVIDERS: listOf(text.toLowerCase()).optional(),
  COGNITO_ENDPOINT: baseUrl.optional(),
  COGNITO_ISSUER: baseUrl.optional(),

  SMTP_URL: address('smtp', 'smtps').optional(),
  MAIL_FROM: text.regex(/^[^\r\n]*\S@\S[^\r\n]*$/, 'must hold an e-mail address').optional(),

  SUPPORT_URL: link.optional(),
  TERMS_URL: link.optional(),
  PRIVACY_URL: link.optional(),
  REFUNDS_URL: link.optional(),
  IMPRINT_URL: link.optional(),
  APP_STORE_URL_A322: link.optional(),
  APP_STORE_URL_B738: link.optional(),
  APP_STORE_URL_B38M: link.optional(),
});

export type Settings = z.infer<typeof settingsSchema>;
export type SettingName = keyof Settings;
export type Environment = Record<string, string | undefined>;

/** Settings in which the named ones are present. */
export type SettingsWith<Name extends SettingName> = Settings & Required<Pick<Settings, Name>>;
