import type { Credential } from './srp';

export type Contact = 'email' | 'phone_number';
export type MfaMethod = 'SMS_MFA' | 'SOFTWARE_TOKEN_MFA';
export type CodePurpose = 'sign-up' | 'reset' | 'sign-in' | Contact;

export type UserStatus =
  'UNCONFIRMED' | 'CONFIRMED' | 'FORCE_CHANGE_PASSWORD' | 'RESET_REQUIRED' | 'EXTERNAL_PROVIDER';

export interface Code {
  value: string;
  contact: Contact;
  address: string;
  expiresAt: number;
}

export interface Device {
  key: string;
  name: string;
  credential: Credential;
  remembered: boolean;
  createdAt: number;
  lastUsedAt: number;
}

/** One sign-in, and every token that is refreshed from it. */
export interface Session {
  id: string;
  refreshToken: string;
  deviceKey?: string;
  signedInAt: number;
  expiresAt: number;
  revoked: boolean;
}

export interface User {
  sub: string;
  username: string;
  status: UserStatus;
  enabled: boolean;
  /** A user of another provider has no password here. */
  credential?: Credential;
  provider?: string;
  attributes: Record<string, string>;
  /** New addresses that replace the verified ones once they are verified themselves. */
  pendingContacts: Partial<Record<Contact, string>>;
  /** Attributes that the user must give along with a forced new password. */
  requiredAttributes: string[];
  mfa: {
    enabled: MfaMethod[];
    preferred?: MfaMethod;
    /** As in a pool that requires MFA: without a method, sign-in leads to set-up. */
    required: boolean;
    secret?: string;
    unverifiedSecret?: string;
  };
  codes: Partial<Record<CodePurpose, Code>>;
  /** The times of recent attempts, by what was attempted. */
  attempts: Record<string, number[]>;
  devices: Device[];
  sessions: Session[];
}

export const contacts: readonly Contact[] = ['email', 'phone_number'];

export function isContact(name: string): name is Contact {
  return name === 'email' || name === 'phone_number';
}

export function isVerified(user: User, contact: Contact): boolean {
  return user.attributes[`${contact}_verified`] === 'true';
}

export function revokeSessions(user: User): void {
  for (const session of user.sessions) session.revoked = true;
}
