import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { countAttempt, forgetAttempts } from '../attempts';
import { CognitoError, notAuthorised } from '../cognito-error';
import { passwordSubject } from '../passwords';
import { createCredential, startExchange } from '../srp';
import { assertActive, findUser } from '../users';
import { ask, findChallenge, readClaim } from './challenge';
import { clientOperation, username } from './operation';
import { afterPassword } from './sign-in-steps';

export const InitiateAuth = clientOperation(
  {
    AuthFlow: z.literal('USER_SRP_AUTH'),
    AuthParameters: z.object({ USERNAME: username, SRP_A: z.string() }),
  },
  (pool, { AuthParameters: { USERNAME, SRP_A } }) => {
    const user = findUser(pool, USERNAME);
    if (user) assertActive(user);
    // An unknown name gets a challenge too, so that the answer does not tell who has an account.
    const subject = passwordSubject(user?.username ?? randomUUID());
    const credential = user?.credential ?? createCredential(subject, randomUUID());
    const exchange = startExchange(credential, subject, SRP_A);

    function answer(responses: Record<string, string>): object | Promise<object> {
      if (user) countAttempt(user, 'password', () => notAuthorised('Password attempts exceeded'));
      if (!user || user.credential !== credential || !exchange.accepts(readClaim(responses))) {
        throw notAuthorised('Incorrect username or password.');
      }
      forgetAttempts(user, 'password');
      if (user.status === 'UNCONFIRMED') {
        throw new CognitoError('UserNotConfirmedException', 'User is not confirmed.');
      }
      return afterPassword(pool, user, responses.DEVICE_KEY);
    }

    return ask(
      pool,
      { name: 'PASSWORD_VERIFIER', user, answer },
      { ...exchange.parameters, USERNAME: subject.id, USER_ID_FOR_SRP: subject.id },
    );
  },
);

export const RespondToAuthChallenge = clientOperation(
  {
    ChallengeName: z.string(),
    ChallengeResponses: z.record(z.string(), z.string()),
    Session: z.string(),
  },
  async (pool, { ChallengeName, ChallengeResponses, Session }) => {
    const challenge = findChallenge(pool, Session, ChallengeName);
    if (challenge.user) assertActive(pool.users[challenge.user.sub]);
    const next = challenge.answer(ChallengeResponses);
    pool.challenges.delete(Session);
    return next;
  },
);
