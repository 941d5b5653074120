import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { unreadable } from './sheet';

/** Reads UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. */
export function decodeText(bytes: Buffer): string {
  const text = iconv.decode(bytes, detectEncoding(bytes));
  if (text.slice(0, 4096).includes('\0') || text.startsWith('%PDF')) {
    throw unreadable('The file is not a table of text. Save it as CSV or XLSX.');
  }
  return text;
}

function detectEncoding(bytes: Buffer): 'utf8' | 'utf16-le' | 'utf16-be' | 'windows1252' {
  const mark = bytes.toString('hex', 0, 3);
  if (mark.startsWith('fffe')) return 'utf16-le';
  if (mark.startsWith('feff')) return 'utf16-be';
  if (mark === 'efbbbf') return 'utf8';

  // In UTF-16, every other byte of Latin text is zero.
  const start = bytes.subarray(0, 1000);
  const zeros = (parity: number) => start.filter((byte, at) => !byte && at % 2 === parity).length;
  if (zeros(1) > start.length / 4) return 'utf16-le';
  if (zeros(0) > start.length / 4) return 'utf16-be';
  return isUtf8(bytes) ? 'utf8' : 'windows1252';
}
