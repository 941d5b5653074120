import { randomBytes, randomUUID } from 'node:crypto';
import { errors, jwtVerify, SignJWT, type JWK, type JWTPayload } from 'jose';
import { notAuthorised } from './cognito-error';
import { clientId, type Pool } from './pool';
import { contacts, isVerified, type Session, type User } from './user';
import { assertActive } from './users';

const tokenSeconds = 3600;
const sessionMs = 30 * 24 * 3_600_000;

export interface Tokens {
  AccessToken: string;
  IdToken: string;
  ExpiresIn: number;
  TokenType: 'Bearer';
}

export function publicKey({ signingKey: { kty, n, e, kid } }: Pool): JWK {
  return { kty, n, e, kid, alg: 'RS256', use: 'sig' };
}

export async function startSession(
  pool: Pool,
  user: User,
  deviceKey?: string,
): Promise<Tokens & { RefreshToken: string }> {
  const session: Session = {
    id: randomUUID(),
    // It names its user, so that it is refused with the right reason once the user is deleted.
    refreshToken: `${user.sub}.${randomBytes(32).toString('base64url')}`,
    deviceKey,
    signedInAt: Date.now(),
    expiresAt: Date.now() + sessionMs,
    revoked: false,
  };
  user.sessions = [...user.sessions.filter(({ expiresAt }) => expiresAt > Date.now()), session];
  return { ...(await issueTokens(pool, user, session)), RefreshToken: session.refreshToken };
}

export function findSession(pool: Pool, refreshToken: string): { user?: User; session?: Session } {
  const user = Object.values(pool.users).find(({ sub }) => refreshToken.startsWith(`${sub}.`));
  return { user, session: user?.sessions.find((one) => one.refreshToken === refreshToken) };
}

export async function issueTokens(pool: Pool, user: User, session: Session): Promise<Tokens> {
  const sign = (claims: JWTPayload): Promise<string> =>
    new SignJWT({ ...claims, origin_jti: session.id, auth_time: toSeconds(session.signedInAt) })
      .setProtectedHeader({ alg: 'RS256', kid: pool.signingKey.kid })
      .setIssuer(pool.issuer())
      .setSubject(user.sub)
      .setJti(randomUUID())
      .setIssuedAt()
      .setExpirationTime(`${tokenSeconds}s`)
      .sign(pool.signingKey);
  return {
    AccessToken: await sign({
      token_use: 'access',
      client_id: clientId,
      scope: 'aws.cognito.signin.user.admin',
      username: user.username,
      device_key: session.deviceKey,
    }),
    IdToken: await sign({ ...identityClaims(user), token_use: 'id', aud: clientId }),
    ExpiresIn: tokenSeconds,
    TokenType: 'Bearer',
  };
}

/** The user behind an access token. */
export async function authenticate(pool: Pool, accessToken: string): Promise<User> {
  const { payload } = await jwtVerify(accessToken, publicKey(pool)).catch((error: unknown) => {
    const expired = error instanceof errors.JWTExpired;
    throw notAuthorised(expired ? 'Access Token has expired' : 'Invalid Access Token');
  });
  if (payload.token_use !== 'access') throw notAuthorised('Invalid Access Token');
  const user = pool.users[payload.sub ?? ''];
  assertActive(user);
  const session = user.sessions.find(({ id }) => id === payload.origin_jti);
  if (!session || session.revoked) throw notAuthorised('Access Token has been revoked');
  return user;
}

export function toSeconds(milliseconds: number): number {
  return Math.floor(milliseconds / 1000);
}

function identityClaims(user: User): JWTPayload {
  const given = contacts.filter((contact) => contact in user.attributes);
  return {
    ...user.attributes,
    ...Object.fromEntries(given.map((key) => [`${key}_verified`, isVerified(user, key)])),
    'cognito:username': user.username,
    identities: user.provider && [{ providerName: user.provider, providerType: user.provider }],
  };
}
