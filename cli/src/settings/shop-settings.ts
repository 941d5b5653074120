import type { ApiOptions, PublicSettings, Stamp } from '@aerodeck/api';
import type { SettingName, Settings, SettingsWith } from './schema';

/** What no shop runs without. `start` takes these from the sandbox. */
export const shopSettingNames = [
  'SHOP_URL',
  'RELEASE_SECRET',
  'LICENCE_SIGNING_KEYS',
  'PADDLE_ENVIRONMENT',
  'PADDLE_API_KEY',
  'PADDLE_CLIENT_TOKEN',
  'PADDLE_WEBHOOK_SECRETS',
  'SMTP_URL',
  'MAIL_FROM',
  'SUPPORT_URL',
] as const satisfies SettingName[];

export type ShopSettings = SettingsWith<(typeof shopSettingNames)[number]>;

export function stampOf(settings: Settings): Stamp {
  return settings.PADDLE_ENVIRONMENT ?? 'sandbox';
}

/** Where a command on this computer, or a link, finds the shop. */
export function shopUrl(settings: Settings): string {
  return settings.SHOP_URL ?? `http://localhost:${settings.PORT}`;
}

export function paddleConnection(settings: SettingsWith<'PADDLE_API_KEY'>): ApiOptions['paddle'] {
  return {
    // Paddle calls its test service a sandbox. Here that word means our own stand-ins.
    environment: settings.PADDLE_ENVIRONMENT === 'live' ? 'production' : 'sandbox',
    apiUrl: settings.PADDLE_API_URL,
    apiKey: settings.PADDLE_API_KEY,
    webhookSecrets: settings.PADDLE_WEBHOOK_SECRETS ?? [],
    webhookToleranceSeconds: settings.PADDLE_WEBHOOK_TOLERANCE_SECONDS,
  };
}

export function cognitoEndpoint(userPoolId: string): string {
  return `https://cognito-idp.${userPoolId.split('_')[0]}.amazonaws.com`;
}

export function issuerOf(settings: SettingsWith<'COGNITO_USER_POOL_ID'>): string {
  const { COGNITO_USER_POOL_ID: pool, COGNITO_ENDPOINT: endpoint } = settings;
  return settings.COGNITO_ISSUER ?? `${endpoint ?? cognitoEndpoint(pool)}/${pool}`;
}

/** The issuer that AWS recommends for a pool. A stand-in has none. */
export function updatedIssuerOf(
  settings: SettingsWith<'COGNITO_USER_POOL_ID'>,
): string | undefined {
  if (settings.COGNITO_ISSUER ?? settings.COGNITO_ENDPOINT) return undefined;
  return issuerOf(settings).replace('//', '//issuer-');
}

/** Whose id tokens the API accepts. */
export function tokenSource(settings: Settings): ApiOptions['identity'] {
  const { COGNITO_USER_POOL_ID, COGNITO_CLIENT_ID: clientId } = settings;
  if (!COGNITO_USER_POOL_ID || !clientId) return undefined;
  const pool = { ...settings, COGNITO_USER_POOL_ID };
  return { issuer: issuerOf(pool), updatedIssuer: updatedIssuerOf(pool), clientId };
}

export function publicSettings(
  settings: ShopSettings,
  pages?: ReadonlyMap<string, unknown>,
): PublicSettings {
  const page = (name: string): string | undefined =>
    pages?.has(name) ? `${settings.SHOP_URL}/${name}` : undefined;
  return {
    shopUrl: settings.SHOP_URL,
    supportUrl: settings.SUPPORT_URL,
    legal: {
      terms: settings.TERMS_URL ?? page('terms'),
      privacy: settings.PRIVACY_URL ?? page('privacy'),
      refunds: settings.REFUNDS_URL ?? page('refunds'),
      imprint: settings.IMPRINT_URL ?? page('imprint'),
    },
    appStoreUrls: {
      A322: settings.APP_STORE_URL_A322,
      B738: settings.APP_STORE_URL_B738,
      B38M: settings.APP_STORE_URL_B38M,
    },
    identity: publicIdentity(settings),
    paddle: {
      environment: paddleConnection(settings).environment,
      clientToken: settings.PADDLE_CLIENT_TOKEN,
    },
    trustedOrigins: settings.TRUSTED_ORIGINS,
    extraScript: settings.EXTRA_SCRIPT_URL,
  };
}

function publicIdentity(settings: Settings): PublicSettings['identity'] {
  const { COGNITO_USER_POOL_ID: userPoolId, COGNITO_CLIENT_ID: clientId } = settings;
  if (!userPoolId || !clientId) return undefined;
  const { COGNITO_DOMAIN: domain, COGNITO_PROVIDERS: providers } = settings;
  const requires = settings.COGNITO_PASSWORD_REQUIRES;
  return {
    userPoolId,
    clientId,
    endpoint: settings.COGNITO_ENDPOINT,
    identityPoolId: settings.COGNITO_IDENTITY_POOL_ID,
    loginMechanisms: settings.COGNITO_LOGIN_MECHANISMS,
    signUpAttributes: settings.COGNITO_SIGN_UP_ATTRIBUTES,
    passwordPolicy: {
      minLength: settings.COGNITO_PASSWORD_MIN_LENGTH,
      requireLowercase: requires.includes('lowercase'),
      requireUppercase: requires.includes('uppercase'),
      requireNumbers: requires.includes('numbers'),
      requireSpecialCharacters: requires.includes('symbols'),
    },
    oauth: domain && providers ? { domain, providers } : undefined,
  };
}
