import { z } from 'zod';
import { notAuthorised } from '../cognito-error';
import { findSession, issueTokens } from '../tokens';
import { revokeSessions } from '../user';
import { assertActive } from '../users';
import { clientOperation, userOperation } from './operation';

export const GetTokensFromRefreshToken = clientOperation(
  { RefreshToken: z.string(), DeviceKey: z.string().optional() },
  async (pool, { RefreshToken, DeviceKey }) => {
    const { user, session } = findSession(pool, RefreshToken);
    assertActive(user);
    if (!session) throw notAuthorised('Invalid Refresh Token.');
    if (session.revoked) throw notAuthorised('Refresh Token has been revoked');
    if (session.expiresAt <= Date.now()) throw notAuthorised('Refresh Token has expired');
    // A session is bound to its device, so forgetting the device ends it.
    const device = user.devices.find(({ key }) => key === DeviceKey);
    if (session.deviceKey && session.deviceKey !== device?.key) {
      throw notAuthorised('Invalid Refresh Token.');
    }
    return { AuthenticationResult: await issueTokens(pool, user, session) };
  },
);

export const RevokeToken = clientOperation({ Token: z.string() }, (pool, { Token }) => {
  const { session } = findSession(pool, Token);
  if (session) session.revoked = true;
});

export const GlobalSignOut = userOperation({}, revokeSessions);
