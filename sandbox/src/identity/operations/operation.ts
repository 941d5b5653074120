import { z } from 'zod';
import { CognitoError, invalidParameter } from '../cognito-error';
import { clientId, type Pool } from '../pool';
import { authenticate } from '../tokens';
import type { User } from '../user';

export type Operation = (pool: Pool, body: unknown) => Promise<object>;

type Answer = object | void | Promise<object | void>;
type Input<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

export const username = z.string().min(1).max(128).regex(/^\S+$/);

export function parse<Shape extends z.ZodRawShape>(shape: Shape, body: unknown): Input<Shape> {
  const result = z.object(shape).safeParse(body);
  if (result.success) return result.data;
  const faults = result.error.issues.map(
    ({ path, message }) => `Value at '${path.join('.')}' failed to satisfy constraint: ${message}`,
  );
  const count = faults.length === 1 ? '1 validation error' : `${faults.length} validation errors`;
  throw invalidParameter(`${count} detected: ${faults.join('; ')}`);
}

/** An operation that anyone may call through the app client. */
export function clientOperation<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (pool: Pool, input: Input<Shape>) => Answer,
): Operation {
  return async (pool, body) => {
    const { ClientId } = parse({ ClientId: z.string() }, body);
    if (ClientId !== clientId) {
      const message = `User pool client ${ClientId} does not exist.`;
      throw new CognitoError('ResourceNotFoundException', message);
    }
    return (await run(pool, parse(shape, body))) ?? {};
  };
}

/** An operation on the user whose access token comes with it. */
export function userOperation<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (user: User, input: Input<Shape>, pool: Pool) => Answer,
): Operation {
  return async (pool, body) => {
    const user = await authenticate(pool, parse({ AccessToken: z.string() }, body).AccessToken);
    return (await run(user, parse(shape, body), pool)) ?? {};
  };
}
