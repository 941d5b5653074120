import { promisify } from 'node:util';
import zlib from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { integrityOf } from '../format/integrity';
import { chooseEncoding, type Encoding } from './encodings';

/** A body that is compressed once and sent many times. */
type PreparedAnswer = Record<Encoding | 'identity', Buffer> & { etag: string };
type Write = () => Promise<string> | string | Buffer;

/** The best is a tenth smaller, and takes ten times as long. */
const qualities = { best: 11, quick: 9 };
type Effort = keyof typeof qualities;

async function prepareAnswer(text: string | Buffer, effort: Effort): Promise<PreparedAnswer> {
  const identity = Buffer.from(text);
  const params = { [zlib.constants.BROTLI_PARAM_QUALITY]: qualities[effort] };
  const [br, gzip] = await Promise.all([
    promisify(zlib.brotliCompress)(identity, { params }),
    promisify(zlib.gzip)(identity),
  ]);
  return { identity, br, gzip, etag: `W/"${integrityOf(identity).slice(7, 29)}"` };
}

/** Writes and compresses the body of a key once, however many requests wait for it. */
export function cacheAnswers(): (
  key: string,
  write: Write,
  effort?: Effort,
) => PreparedAnswer | Promise<PreparedAnswer> {
  const answers = new LRUCache<string, PreparedAnswer, [Write, Effort]>({
    max: 200,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context: [write, effort] }) =>
      prepareAnswer(await write(), effort),
  });
  // `forceFetch` alone would do, but costs more than `get` when the answer is there.
  return (key, write, effort = 'best') =>
    answers.get(key) ?? answers.forceFetch(key, { context: [write, effort] });
}

/**
 * Sets the headers and returns the body, which costs Fastify less than a handler that returns the
 * reply. Browsers ask again each time, so neither a price nor a release is ever stale.
 */
export function answerWith(
  reply: FastifyReply,
  type: string,
  answer: PreparedAnswer,
): Buffer | undefined {
  reply.headers({
    'cache-control': 'private, no-cache, no-transform',
    vary: 'accept-encoding',
    etag: answer.etag,
  });
  if (reply.statusCode === 200 && reply.request.headers['if-none-match'] === answer.etag) {
    reply.code(304);
    return undefined;
  }
  const encoding = chooseEncoding(reply.request);
  if (encoding) reply.header('content-encoding', encoding);
  reply.header('content-type', type);
  return answer[encoding ?? 'identity'];
}
