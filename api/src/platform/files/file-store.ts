import type { Readable } from 'node:stream';
import { ProblemError } from '../http/problem';

export interface Part {
  /** From 1. */
  number: number;
  offset: number;
  length: number;
}

/** A file that is being sent in parts. `handle` is what the store gave when it began. */
export interface Draft {
  name: string;
  handle: string;
}

/** Keeps files that are too large to hold in memory. Any replica may take any step, and twice. */
export interface FileStore {
  begin(name: string): Promise<string>;
  /** Gives the receipt that `join` needs. */
  writePart(draft: Draft, part: Part, bytes: AsyncIterable<Buffer>): Promise<string>;
  join(draft: Draft, receipts: string[]): Promise<void>;
  /** Undefined when there is no such file. */
  sizeOf(name: string): Promise<number | undefined>;
  /** Both ends of a range are included. */
  read(name: string, range?: { start: number; end: number }): Promise<Readable>;
  /** Removes the file, or as much of it as was sent. */
  remove(draft: Draft): Promise<void>;
  /** An address at which the store serves the file itself. */
  presign?(name: string, disposition: string, seconds: number): Promise<string>;
}

/** The cause may name a path or a bucket, so only the log gets it. */
export function storeDown(cause: unknown): ProblemError {
  if (cause instanceof ProblemError) return cause;
  const detail = 'The shop cannot use its store of downloads. Please try again later.';
  return new ProblemError(503, 'store-down', detail, { cause });
}
