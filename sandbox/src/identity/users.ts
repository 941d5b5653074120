import { randomUUID } from 'node:crypto';
import { CognitoError, notAuthorised } from './cognito-error';
import type { Pool } from './pool';
import { contacts, type User, type UserStatus } from './user';

/** Names are not case-sensitive. An address never finds a user of another provider. */
export function findUser(pool: Pool, name: string): User | undefined {
  const wanted = name.toLowerCase();
  return Object.values(pool.users).find(
    (user) =>
      user.username === wanted ||
      (!user.provider && contacts.some((key) => user.attributes[key]?.toLowerCase() === wanted)),
  );
}

export function addUser(pool: Pool, status: UserStatus, username?: string): User {
  const sub = randomUUID();
  return (pool.users[sub] = {
    sub,
    username: username?.toLowerCase() ?? sub,
    status,
    enabled: true,
    attributes: {},
    pendingContacts: {},
    requiredAttributes: [],
    mfa: { enabled: [], required: false },
    codes: {},
    attempts: {},
    devices: [],
    sessions: [],
  });
}

/** Refuses a user who may hold no token at present. */
export function assertActive(user: User | undefined): asserts user is User {
  if (!user) throw new CognitoError('UserNotFoundException', 'User does not exist.');
  if (!user.enabled) throw notAuthorised('User is disabled.');
  if (user.status === 'RESET_REQUIRED') {
    throw new CognitoError(
      'PasswordResetRequiredException',
      'Password reset required for the user',
    );
  }
}
