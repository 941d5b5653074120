import type { FastifyRequest } from 'fastify';

export type Encoding = 'br' | 'gzip';

export const suffixes: Record<Encoding, string> = { br: '.br', gzip: '.gz' };

/** The best encoding that the client takes. */
export function chooseEncoding(request: FastifyRequest): Encoding | undefined {
  const header = request.headers['accept-encoding'] ?? '';
  if (/\bbr\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/.test(header)) return 'br';
  return /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/.test(header) ? 'gzip' : undefined;
}
