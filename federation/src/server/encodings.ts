import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';

const smallestFirst = ['br', 'gzip'] as const;
export type Encoding = (typeof smallestFirst)[number];

export const suffixes: Record<Encoding, string> = { br: '.br', gzip: '.gz' };

// Browsers send only a handful of different headers, so each is parsed once.
const accepted = new LRUCache<string, Encoding[]>({
  max: 100,
  memoMethod(header) {
    const client = new Negotiator({ headers: { 'accept-encoding': header } });
    return smallestFirst.filter((encoding) => client.encoding([encoding]));
  },
});

/** The best encoding that the client takes. */
export function chooseEncoding(request: FastifyRequest): Encoding | undefined {
  return accepted.memo(request.headers['accept-encoding'] ?? '')[0];
}
