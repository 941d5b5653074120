import { storedAddress } from '@aerodeck/shared-domain/readers';
import {
  createRemoteJWKSet,
  decodeJwt,
  errors,
  jwtVerify,
  type JWTPayload,
  type JWTVerifyGetKey,
} from 'jose';
import { z } from 'zod';
import { ProblemError } from '../../platform/http/problem';

export interface IdentityOptions {
  issuer: string;
  /** Cognito's other name for the same pool. Its owner may switch between them at any time. */
  updatedIssuer?: string;
  clientId: string;
}

export interface VerifiedIdentity {
  sub: string;
  email: string;
  issuedAt: Date;
  /** When the password or the provider was last asked. A refreshed token keeps it. */
  signedInAt: Date;
}

/** A signed-in user, whose address may be unverified or, from a provider, empty. */
export interface Identity extends VerifiedIdentity {
  emailVerified: boolean;
  isFederated: boolean;
}

const claimsSchema = z.object({
  sub: z.string().min(1),
  iat: z.number(),
  exp: z.number(),
  auth_time: z.number().default(0),
  identities: z.unknown().optional(),
  token_use: z.literal('id'),
  email: z.string().optional(),
  email_verified: z.unknown().optional(),
});

export function signInAgain(): ProblemError {
  return new ProblemError(401, 'unauthorised', 'Please sign in again.');
}

export function createTokenVerifier({
  issuer,
  updatedIssuer = issuer,
  clientId,
}: IdentityOptions): (token: string) => Promise<Identity> {
  const keysByIssuer = new Map([issuer, updatedIssuer].map((name) => [name, poolKeys(name)]));

  async function verify(token: string): Promise<JWTPayload> {
    const keys = keysByIssuer.get(decodeJwt(token).iss ?? '');
    if (!keys) throw signInAgain();
    return (await jwtVerify(token, keys, { audience: clientId, algorithms: ['RS256'] })).payload;
  }

  return async (token) => {
    const payload = await verify(token).catch((error: unknown) => {
      throw error instanceof ProblemError ? error : signInAgain();
    });
    const claims = claimsSchema.safeParse(payload).data;
    if (!claims) throw signInAgain();
    const email = storedAddress(claims.email ?? '');
    // Cognito passes on a federated provider's flag as text.
    const isVouchedFor = claims.email_verified === true || claims.email_verified === 'true';
    return {
      sub: claims.sub,
      email,
      emailVerified: email !== '' && isVouchedFor,
      isFederated: claims.identities !== undefined,
      issuedAt: new Date(claims.iat * 1000),
      signedInAt: new Date(claims.auth_time * 1000),
    };
  };
}

function poolKeys(issuer: string): JWTVerifyGetKey {
  const keys = createRemoteJWKSet(new URL(`${issuer}/.well-known/jwks.json`));
  return (header, token) =>
    keys(header, token).catch((cause: unknown) => {
      const isTokensFault =
        cause instanceof errors.JWKSNoMatchingKey ||
        cause instanceof errors.JWKSMultipleMatchingKeys;
      if (isTokensFault) throw cause;
      // Not a 401, which would sign the customer out for a fault that is not theirs.
      const detail = 'Your sign-in cannot be checked just now. Please try again.';
      throw new ProblemError(503, 'sign-in-unavailable', detail, { cause });
    });
}
