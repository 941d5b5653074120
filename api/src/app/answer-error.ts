import { NoAnswerError, ReleaseError } from '@aerodeck/federation/release';
import { PricingError } from '@aerodeck/shared-domain';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { Log } from '../domain/shop';
import { DatabaseUnavailable } from '../platform/database/unavailable';
import { describeError } from '../platform/describe-error';
import { badRequest, notFound, ProblemError, sendProblem } from '../platform/http/problem';
import { PaddleRefusal, PaddleUnavailable } from '../vendors/paddle/errors';

export function answerError(
  log: Log,
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): FastifyReply {
  const problem = toProblem(error);
  const { status } = problem;
  if (status >= 500) {
    // Not the error itself: a database error carries the values of the row, which may be a key.
    const fields = {
      route: `${request.method} ${request.routeOptions.url}`,
      error: describeError(error.cause ?? error),
      stack: status === 500 ? error.stack : undefined,
    };
    log[status === 500 ? 'error' : 'warn'](fields, 'A request failed');
  }
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (status === 503) reply.header('retry-after', 5);
  if (error instanceof PaddleUnavailable) reply.header('retry-after', error.retryAfterSeconds);
  return sendProblem(reply, problem);
}

function toProblem(error: FastifyError): ProblemError {
  if (error instanceof ProblemError) return error;
  if (error instanceof PricingError) return badRequest(error.code, error.message);
  if (error instanceof NoAnswerError) return new ProblemError(503, 'store-down', error.message);
  if (error instanceof ReleaseError) return new ProblemError(409, 'release-refused', error.message);
  if (error instanceof DatabaseUnavailable) {
    const detail = 'The shop cannot reach its records just now. Please try again in a moment.';
    return new ProblemError(503, 'database-unavailable', detail);
  }
  if (error instanceof PaddleUnavailable) {
    const detail = 'Our payment provider is not answering. Please try again in a minute.';
    return new ProblemError(503, 'payments-unavailable', detail);
  }
  if (error instanceof PaddleRefusal) {
    const detail = 'Our payment provider turned the request down. Please contact support.';
    return new ProblemError(502, 'payments-refused', detail);
  }
  if (error.validationContext === 'params') return notFound('address');
  if (error.validation) {
    const faults = error.validation.slice(0, 3).map(({ instancePath, message }) => {
      const field = instancePath.slice(1).replaceAll('/', '.') || error.validationContext;
      return `${field}: ${message}`;
    });
    return badRequest('invalid-request', faults.join('; '));
  }
  const status = error.statusCode ?? 500;
  if (status === 413) return new ProblemError(413, 'too-large', 'The request is too large.');
  if (status >= 400 && status < 500) {
    const detail =
      status === 415
        ? 'The shop does not take this type of content here.'
        : 'The shop could not read the request. It may be cut short, or not be JSON.';
    return new ProblemError(status, 'invalid-request', detail);
  }
  return new ProblemError(500, 'internal', 'Something went wrong on our side. Please try again.');
}
