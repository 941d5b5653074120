import path from 'node:path';
import { startSandbox, type Sandbox } from '@aerodeck/sandbox';
import { checkPort } from '../ports';
import { readGeneratedSecrets } from '../settings/generated-secrets';
import type { SettingName, Settings } from '../settings/schema';
import { shopUrl } from '../settings/shop-settings';

/** Starts the sandbox on the port after the shop's. The caller holds the lock on `DATA_DIR`. */
export async function openSandbox(settings: Settings): Promise<Sandbox> {
  const port = settings.PORT + 1;
  await checkPort(port, '127.0.0.1');
  const dataDir = path.join(settings.DATA_DIR, 'sandbox');
  const adminToken = settings.ADMIN_TOKEN ?? readGeneratedSecrets(settings.DATA_DIR).ADMIN_TOKEN;
  return startSandbox({ port, dataDir, shopUrl: shopUrl(settings), adminToken });
}

/** The settings that point a shop at this sandbox. */
export function sandboxEnvironment(sandbox: Sandbox): Partial<Record<SettingName, string>> {
  const { paddle, identity } = sandbox;
  return {
    PADDLE_ENVIRONMENT: 'test',
    PADDLE_API_URL: paddle.apiUrl,
    PADDLE_API_KEY: paddle.apiKey,
    PADDLE_CLIENT_TOKEN: paddle.clientToken,
    PADDLE_WEBHOOK_SECRETS: paddle.webhookSecret,
    PADDLE_CALLS_PER_MINUTE: String(sandbox.callsPerMinute()),
    EXTRA_SCRIPT_URL: sandbox.scriptUrl,
    COGNITO_USER_POOL_ID: identity.userPoolId,
    COGNITO_CLIENT_ID: identity.clientId,
    COGNITO_ENDPOINT: identity.endpoint,
    COGNITO_ISSUER: identity.issuer,
    COGNITO_DOMAIN: identity.oauthDomain,
    SMTP_URL: sandbox.smtpUrl,
  };
}
