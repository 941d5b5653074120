import type { Host } from '@aerodeck/module-kit';
import { fetchDevices, fetchMFAPreference, fetchUserAttributes } from 'aws-amplify/auth';
import { cognitoUserPoolsTokenProvider as tokenProvider } from 'aws-amplify/auth/cognito';
import { asCustomer } from '../../session/session';
import { describeBrowser } from './describe-browser';
import { isProved } from './verify-email';

export interface Device {
  id: string;
  name: string;
  lastUsed: Date | undefined;
  remembered: boolean;
  isThisOne: boolean;
}

/** What Cognito knows of the signed-in customer. */
export interface Account {
  attributes: Partial<Record<string, string>>;
  /** The password and second factor of a federated customer are the provider's business. */
  isFederated: boolean;
  usesApp: boolean;
  /** Missing when the pool does not track devices. */
  devices: Device[] | undefined;
}

export interface AccountProps {
  account: Account;
  reload(): Promise<void>;
}

export function loadAccount(host: Host): Promise<Account> {
  return asCustomer(async () => {
    const [attributes, mfa, devices] = await Promise.all([
      fetchUserAttributes(),
      fetchMFAPreference(),
      loadDevices(),
    ]);
    const tokens = await tokenProvider.authTokenStore.loadTokens();
    const isFederated =
      tokens?.idToken?.payload.identities !== undefined && tokens.signInDetails === undefined;
    if (isFederated && attributes.email_verified !== 'true')
      attributes.email_verified = String(await isProved(host));
    return {
      attributes,
      isFederated,
      usesApp: mfa.enabled?.includes('TOTP') ?? false,
      devices,
    };
  });
}

async function loadDevices(): Promise<Device[] | undefined> {
  const devices = await fetchDevices().catch((error: unknown) => {
    if (error instanceof Error && error.name === 'InvalidUserPoolConfigurationException')
      return undefined;
    throw error;
  });
  const thisOne = await tokenProvider.authTokenStore.getDeviceMetadata();
  return devices?.map(({ id, name, attributes, lastAuthenticatedDate }) => ({
    id,
    name: describeBrowser(name ?? ''),
    lastUsed: lastAuthenticatedDate,
    remembered: attributes['dev:device_remembered_status'] === 'remembered',
    isThisOne: id === thisOne?.deviceKey,
  }));
}
