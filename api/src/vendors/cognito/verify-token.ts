import { storedAddress } from '@aerodeck/shared-domain/readers';
import { createRemoteJWKSet, errors, jwtVerify, type JWTVerifyGetKey } from 'jose';
import { z } from 'zod';
import { ProblemError } from '../../platform/http/problem';

export interface IdentityOptions {
  issuer: string;
  clientId: string;
}

export interface VerifiedIdentity {
  sub: string;
  email: string;
  issuedAt: Date;
  /** When the password or the provider was last asked. A refreshed token keeps it. */
  signedInAt: Date;
}

const claimsSchema = z.object({
  sub: z.string().min(1),
  iat: z.number(),
  exp: z.number(),
  auth_time: z.number().default(0),
  token_use: z.literal('id'),
  email: z.string().optional(),
  email_verified: z.unknown().optional(),
});

export function signInAgain(): ProblemError {
  return new ProblemError(401, 'unauthorised', 'Please sign in again.');
}

export function createTokenVerifier({
  issuer,
  clientId,
}: IdentityOptions): (token: string) => Promise<VerifiedIdentity> {
  const keys = poolKeys(issuer);
  return async (token) => {
    const { payload } = await jwtVerify(token, keys, {
      issuer,
      audience: clientId,
      algorithms: ['RS256'],
    }).catch((error: unknown) => {
      throw error instanceof ProblemError ? error : signInAgain();
    });
    const claims = claimsSchema.safeParse(payload).data;
    if (!claims) throw signInAgain();
    // Cognito passes on a federated provider's flag as text.
    if (!claims.email || (claims.email_verified !== true && claims.email_verified !== 'true')) {
      const detail = 'Verify your e-mail address to see the licences that belong to it.';
      throw new ProblemError(403, 'email-unverified', detail);
    }
    const issuedAt = new Date(claims.iat * 1000);
    const signedInAt = new Date(claims.auth_time * 1000);
    return { sub: claims.sub, email: storedAddress(claims.email), issuedAt, signedInAt };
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
