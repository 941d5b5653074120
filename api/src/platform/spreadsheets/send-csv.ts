import type { FastifyReply } from 'fastify';
import { z } from 'zod';

export const csvResponse = { 200: { content: { 'text/csv': { schema: z.string() } } } };

/** Answers with a file for a spreadsheet. */
export function sendCsv(reply: FastifyReply, name: string, csv: string): string {
  reply.header('content-disposition', `attachment; filename="${name}"`);
  reply.type('text/csv; charset=utf-8');
  // Without the byte-order mark, Excel garbles accented names.
  return `\ufeff${csv}`;
}
