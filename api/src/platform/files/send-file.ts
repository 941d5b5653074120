import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { ProblemError } from '../http/problem';
import type { FileStore } from './file-store';

interface StoredFile {
  id: string;
  fileName: string;
  size: number;
  sha256: string | null;
}

/** Sends a file or the range asked for, or leaves that to a store that can, for so many seconds. */
export async function sendFile(
  reply: FastifyReply,
  store: FileStore,
  { id, fileName, size, sha256 }: StoredFile,
  seconds: number,
): Promise<FastifyReply> {
  const { method, headers } = reply.request;
  const disposition = attachment(fileName);
  // A presigned address is for GET alone.
  if (store.presign && method === 'GET') {
    return reply.redirect(await store.presign(id, disposition, seconds));
  }
  const etag = `"${sha256}"`;
  const isSameFile = (headers['if-range'] ?? etag) === etag;
  const range = isSameFile ? readRange(headers.range, size) : undefined;
  if (range && range.start > range.end) {
    reply.header('content-range', `bytes */${size}`);
    throw new ProblemError(416, 'bad-range', `The file has ${size} bytes.`);
  }
  // Fastify would read the whole of a stream only to drop it.
  const body = method === 'HEAD' ? Readable.from([]) : await store.read(id, range);
  if (range) reply.code(206).header('content-range', `bytes ${range.start}-${range.end}/${size}`);
  return reply
    .headers({
      etag,
      'accept-ranges': 'bytes',
      'cache-control': 'private, no-store, no-transform',
      'content-disposition': disposition,
      'content-length': range ? range.end - range.start + 1 : size,
      'content-type': 'application/octet-stream',
      // Keeps nginx from spooling gigabytes to its own disk.
      'x-accel-buffering': 'no',
    })
    .send(body);
}

/** A server may answer several ranges, or a malformed one, with the whole file (RFC 9110). */
function readRange(header = '', size: number): { start: number; end: number } | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/i.exec(header) ?? [];
  if (first) return { start: Number(first), end: Math.min(Number(last || size), size - 1) };
  return last ? { start: Math.max(0, size - Number(last)), end: size - 1 } : undefined;
}

function attachment(fileName: string): string {
  const plain = fileName.replace(/[^\w .()+-]/g, '_');
  const exact = encodeURIComponent(fileName).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return `attachment; filename="${plain}"${plain === fileName ? '' : `; filename*=UTF-8''${exact}`}`;
}
