import type { FastifyError, FastifyPluginAsync } from 'fastify';
import { allowAnyOrigin } from './allow-any-origin';
import { CognitoError } from './cognito-error';
import { ConfirmDevice, ForgetDevice, ListDevices, UpdateDeviceStatus } from './operations/devices';
import * as mfa from './operations/mfa';
import type { Operation } from './operations/operation';
import * as passwordChanges from './operations/password-changes';
import * as profile from './operations/profile';
import * as sessions from './operations/sessions';
import * as signIn from './operations/sign-in';
import * as signUp from './operations/sign-up';
import { userPoolId, type Pool } from './pool';
import { publicKey } from './tokens';

const contentType = 'application/x-amz-json-1.1';
const targetPrefix = 'AWSCognitoIdentityProviderService.';

const operations = new Map<string, Operation>(
  Object.entries({
    ...signUp,
    ...signIn,
    ...mfa,
    ...passwordChanges,
    ...profile,
    ...sessions,
    ConfirmDevice,
    ListDevices,
    UpdateDeviceStatus,
    ForgetDevice,
  }),
);

/** Cognito's JSON protocol: one address, with the operation named in a header. */
export function cognitoRoutes(pool: Pool): FastifyPluginAsync {
  return async (app) => {
    allowAnyOrigin(app, '/cognito');
    const parseJson = app.getDefaultJsonParser('error', 'error');
    app.addContentTypeParser(contentType, { parseAs: 'string' }, parseJson);

    app.setErrorHandler((error: FastifyError, _request, reply) => {
      const isRefusal = error instanceof CognitoError;
      if (!isRefusal && (error.statusCode ?? 500) >= 500) throw error;
      const name = isRefusal ? error.name : 'SerializationException';
      return reply
        .code(400)
        .header('x-amzn-errortype', name)
        .send({ __type: name, message: error.message });
    });

    app.post('/cognito', async (request) => {
      const name = String(request.headers['x-amz-target']).replace(targetPrefix, '');
      const operation = operations.get(name);
      if (!operation) throw new CognitoError('UnknownOperationException', `Unknown: ${name}`);
      try {
        return await operation(pool, request.body);
      } finally {
        // A refusal changes the pool too: it counts as an attempt.
        pool.save();
      }
    });

    app.get(`/cognito/${userPoolId}/.well-known/jwks.json`, () => ({ keys: [publicKey(pool)] }));
  };
}
