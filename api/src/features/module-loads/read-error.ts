import type { ErrorReport, ServedVersions } from '@aerodeck/federation/release';
import { scrub } from './scrub';

/** An error as it is kept. Of the sender's words only the scrubbed message is left. */
export interface ReadError {
  message: string;
  /** The file and line of the version's innermost frame. Browsers disagree about the column. */
  place: string;
  stack: string;
}

const framePattern = /^([^/]+)\/([^/]+)\/([^/:]+):([1-9]\d{0,7}):([1-9]\d{0,7})$/;

const ordinary = [
  // A refused address, a request that was given up, and what the visitor's browser does not allow.
  /^(Page|Abort|Timeout|Network|NotAllowed|QuotaExceeded|ChunkLoad)Error\b/,
  // A lost connection in Chrome, Safari and Firefox.
  /^TypeError: (Failed to fetch|Load failed|NetworkError when attempting)/,
  // React has drawn the page afresh, as it must when an extension edits the HTML before it hydrates.
  /^Error: Minified React error #(418|423|424|520);/,
];

/** Whether an error is one that the soundest version meets too. */
export function isOrdinary(message: string): boolean {
  return ordinary.some((pattern) => pattern.test(message));
}

export async function readError(served: ServedVersions, sent: ErrorReport): Promise<ReadError> {
  const frames: { place: string; module: string }[] = [];
  for (const text of sent.frames) {
    const [, module, version, file, line, column] = framePattern.exec(text) ?? [];
    if (!module || !version || !file) continue;
    const frame = { module, version, file, line: Number(line), column: Number(column) };
    const place = await served.locate(frame);
    if (place) frames.push({ place, module });
  }
  const isOwn = ({ module }: { module: string }): boolean => module === sent.module;
  // What lies below the module's outermost frame is React calling it.
  const telling = frames.slice(0, frames.findLastIndex(isOwn) + 1 || undefined);
  return {
    message: scrub(sent.message, sent.version),
    place: frames.find(isOwn)?.place.replace(/:\d+$/, '') ?? '',
    stack: telling
      .map((frame) => `at ${frame.place}${isOwn(frame) ? '' : ` (${frame.module})`}`)
      .join('\n'),
  };
}
