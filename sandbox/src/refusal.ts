import type { FastifyError } from 'fastify';
import { ZodError } from 'zod';

/** A request that breaks a rule. The code is Paddle's, where Paddle has one for the rule. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly fields?: { field: string; message: string }[],
  ) {
    super(detail);
  }
}

export function invalidField(field: string, message: string): Refusal {
  return new Refusal(400, 'invalid_field', message, [{ field, message }]);
}

export function found<Row>(row: Row | undefined, id: string | null): Row {
  if (row === undefined) throw new Refusal(404, 'not_found', `${id} was not found.`);
  return row;
}

/** Anything that a route may throw, as an answer. */
export function toRefusal(error: FastifyError | Error): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof ZodError) {
    const fields = error.issues.map(({ path, message }) => ({
      field: path.join('.') || 'body',
      message,
    }));
    const detail = fields.map(({ field, message }) => `${field}: ${message}`).join('; ');
    return new Refusal(400, 'invalid_field', detail, fields);
  }
  const status = ('statusCode' in error ? error.statusCode : undefined) ?? 500;
  if (status < 500) return new Refusal(status, 'bad_request', error.message);
  console.error(error);
  return new Refusal(500, 'internal_error', `The sandbox failed: ${error.message}`);
}
