import { checkAttributes, setContact } from '../attributes';
import { checkPasswordPolicy, setPassword } from '../passwords';
import type { Pool } from '../pool';
import { startSession } from '../tokens';
import { addUser, findUser } from '../users';

export interface NewUser {
  email: string;
  password: string;
  emailVerified?: boolean;
}

export type UserTokens = Record<'idToken' | 'accessToken' | 'refreshToken', string>;

/** Makes a confirmed user, or gives the address's user this password, and signs in. */
export async function createUser(pool: Pool, details: NewUser): Promise<UserTokens> {
  const email = details.email.trim();
  checkAttributes({ email });
  checkPasswordPolicy(details.password);
  const user = findUser(pool, email) ?? addUser(pool, 'CONFIRMED');
  Object.assign(user, { status: 'CONFIRMED', enabled: true });
  setPassword(user, details.password);
  setContact(user, 'email', email, details.emailVerified ?? true);
  const { IdToken, AccessToken, RefreshToken } = await startSession(pool, user);
  pool.save();
  return { idToken: IdToken, accessToken: AccessToken, refreshToken: RefreshToken };
}
