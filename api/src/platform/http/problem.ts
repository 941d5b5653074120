import { STATUS_CODES } from 'node:http';
import type { FastifyReply } from 'fastify';

/** A request that the shop turns down. The message is fit to show to a person. */
export class ProblemError extends Error {
  override readonly name = 'ProblemError';
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, detail: string, options?: ErrorOptions) {
    super(detail, options);
    this.status = status;
    this.code = code;
  }
}

/** Also the answer for what belongs to someone else, so that nobody learns that it exists. */
export function notFound(what: string): ProblemError {
  return new ProblemError(404, 'not-found', `That ${what} was not found.`);
}

export function conflict(code: string, detail: string): ProblemError {
  return new ProblemError(409, code, detail);
}

/** What the request says its dialog showed no longer holds. `truth` says what does. */
export function outOfDate(truth: string): ProblemError {
  return conflict('out-of-date', `This page was out of date, so nothing was changed. ${truth}`);
}

export function badRequest(code: string, detail: string): ProblemError {
  return new ProblemError(400, code, detail);
}

/** Answers with problem details (RFC 9457). */
export function sendProblem(
  reply: FastifyReply,
  { status, code, message }: ProblemError,
  more?: object,
): FastifyReply {
  const problem = {
    type: 'about:blank',
    title: STATUS_CODES[status] ?? 'Error',
    status,
    detail: message,
    code,
  };
  return reply
    .code(status)
    .type('application/problem+json')
    .send(JSON.stringify({ ...problem, ...more }));
}
