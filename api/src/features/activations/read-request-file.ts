import { z } from 'zod';
import { badRequest, type ProblemError } from '../../platform/http/problem';
import { decodeText } from '../../platform/spreadsheets/decode-text';
import type { OfflineRequest } from './plan-offline';
import { callSchema, requestFileLimits, type RequestFile } from './schemas';

const requestSchema = callSchema.extend({
  format: z.literal(1).optional(),
});

function unreadable(fault: string): ProblemError {
  return badRequest('unreadable-file', `${fault} Upload the request file as the program wrote it.`);
}

export function readRequestFile({ content, shown }: RequestFile): OfflineRequest {
  const bytes = Buffer.from(content, 'base64');
  if (bytes.length === 0) throw unreadable('This file is empty.');
  if (bytes.length > requestFileLimits.bytes) throw unreadable('This is too large for a request.');
  const parsed = requestSchema.safeParse(readJson(bytes));
  if (parsed.success) return { ...parsed.data, shown };
  const field = parsed.error.issues[0]?.path[0];
  if (field === 'format') throw unreadable('This shop reads only requests of format 1.');
  throw unreadable(field ? `Its ${String(field)} is missing or wrong.` : 'This is not a request.');
}

function readJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(decodeText(bytes).text);
  } catch {
    throw unreadable('This is not a request, or it is damaged.');
  }
}
