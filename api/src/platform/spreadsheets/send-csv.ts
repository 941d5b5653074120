import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';

export const csvResponse = { 200: { content: { 'text/csv': { schema: z.string() } } } };

// Without it, Excel garbles accented names.
const byteOrderMark = '\ufeff';

/** Answers with a file for a spreadsheet. */
export function sendCsv(reply: FastifyReply, name: string, csv: string): string {
  attach(reply, name);
  return byteOrderMark + csv;
}

/** The same for a file that is too large to hold at once. */
export function streamCsv(
  reply: FastifyReply,
  name: string,
  parts: AsyncIterable<string>,
): FastifyReply {
  async function* marked(): AsyncGenerator<string> {
    yield byteOrderMark;
    yield* parts;
  }
  return attach(reply, name).send(Readable.from(marked()));
}

function attach(reply: FastifyReply, name: string): FastifyReply {
  reply.header('content-disposition', `attachment; filename="${name}"`);
  return reply.type('text/csv; charset=utf-8');
}
