import { setContact } from '../attributes';
import { createSecret } from '../authenticator-app';
import type { Pool } from '../pool';
import { contacts, revokeSessions, type User } from '../user';

interface Action {
  label: string;
  /** Cognito leaves passwords and second factors of a federated user to the provider. */
  needsPassword?: true;
  run(user: User, pool: Pool): void;
}

/** What an administrator, a pool's settings or the passing of time can do to a user. */
const actions: Record<string, Action> = {
  restore: {
    label: 'Restore: confirmed, enabled, no MFA, no lock-out',
    run(user) {
      user.status = user.provider ? 'EXTERNAL_PROVIDER' : 'CONFIRMED';
      user.enabled = true;
      user.mfa = { enabled: [], required: false };
      user.attempts = {};
      if (user.attributes.email) setContact(user, 'email', user.attributes.email, true);
    },
  },
  'sms-mfa': {
    label: 'Ask for a texted code',
    needsPassword: true,
    run(user) {
      // A number from the range that North America keeps for fiction, with a made-up area code.
      const digits = String(parseInt(user.sub.slice(0, 8), 16) % 100_000).padStart(5, '0');
      const number = `+1${digits.slice(0, 3)}55501${digits.slice(3)}`;
      setContact(user, 'phone_number', user.attributes.phone_number ?? number, true);
      user.mfa = { enabled: ['SMS_MFA'], required: false };
    },
  },
  'app-mfa': {
    label: 'Ask for an authenticator-app code',
    needsPassword: true,
    run(user) {
      user.mfa = { enabled: ['SOFTWARE_TOKEN_MFA'], required: false, secret: createSecret() };
    },
  },
  'app-set-up': {
    label: 'Require an authenticator app to be set up',
    needsPassword: true,
    run(user) {
      user.mfa = { enabled: [], required: true };
    },
  },
  'force-password': {
    label: 'Force a new password, with a name if there is none',
    needsPassword: true,
    run(user) {
      user.status = 'FORCE_CHANGE_PASSWORD';
      user.requiredAttributes = ['name'];
    },
  },
  'require-reset': {
    label: 'Require a password reset',
    needsPassword: true,
    run(user) {
      user.status = 'RESET_REQUIRED';
    },
  },
  unconfirm: {
    label: 'Make the sign-up unconfirmed',
    needsPassword: true,
    run(user) {
      user.status = 'UNCONFIRMED';
      unverify(user);
    },
  },
  unverify: { label: 'Mark the addresses unverified', run: unverify },
  disable: {
    label: 'Disable',
    run(user) {
      user.enabled = false;
      revokeSessions(user);
    },
  },
  'expire-codes': {
    label: 'Let the codes expire',
    run(user) {
      for (const code of Object.values(user.codes)) code.expiresAt = Date.now();
    },
  },
  'age-sessions': {
    label: 'Make the sign-ins an hour older',
    run(user) {
      for (const session of user.sessions) session.signedInAt -= 3_600_000;
    },
  },
  'expire-sessions': {
    label: 'Let the sessions expire',
    run(user) {
      for (const session of user.sessions) session.expiresAt = Date.now();
    },
  },
  'revoke-sessions': { label: 'Revoke the sessions', run: revokeSessions },
  delete: {
    label: 'Delete',
    run(user, pool) {
      delete pool.users[user.sub];
    },
  },
};

export function actionsFor(user: User): [name: string, action: Action][] {
  return Object.entries(actions).filter(([, one]) => !(one.needsPassword && user.provider));
}

function unverify(user: User): void {
  for (const contact of contacts) {
    const address = user.attributes[contact];
    if (address) setContact(user, contact, address, false);
  }
}
