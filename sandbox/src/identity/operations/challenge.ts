import { randomBytes } from 'node:crypto';
import { notAuthorised } from '../cognito-error';
import type { Challenge, Pool } from '../pool';
import type { Claim } from '../srp';

export function ask(pool: Pool, challenge: Challenge, parameters: Record<string, string>): object {
  const Session = randomBytes(48).toString('base64url');
  pool.challenges.set(Session, challenge);
  return { ChallengeName: challenge.name, ChallengeParameters: parameters, Session };
}

export function findChallenge(pool: Pool, session: string, name: string): Challenge {
  const challenge = pool.challenges.get(session);
  if (!challenge) throw notAuthorised('Invalid session for the user, session is expired.');
  if (challenge.name !== name) throw notAuthorised('Invalid session for the user.');
  return challenge;
}

export function readClaim(responses: Record<string, string>): Claim {
  const { TIMESTAMP: timestamp = '', PASSWORD_CLAIM_SIGNATURE: signature = '' } = responses;
  return { timestamp, signature };
}
