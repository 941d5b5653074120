import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { ProblemError } from '../http/problem';

/** What a person can choose, where the names in a preview look wrong. */
export const encodings = [
  'utf-8',
  'utf-16-le',
  'utf-16-be',
  'windows-1250',
  'windows-1251',
  'windows-1252',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'windows-1257',
  'macintosh',
  'cp850',
  'shift_jis',
  'gb18030',
  'big5',
  'euc-kr',
] as const;
export type Encoding = (typeof encodings)[number];

// A few names are too little to tell code pages apart: offered Windows-1250, it reads "Muńoz".
const includeEncodings = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];
const maxBytes = 200_000;

export class UnknownEncoding extends ProblemError {
  constructor() {
    const advice = 'Save it as CSV or XLSX or, if it is one, choose its encoding.';
    super(400, 'unreadable-file', `The file does not look like a table of text. ${advice}`);
  }
}

/**
 * What jschardet is shown. A whole import would hold up the shop for seconds, and its only accent
 * may come last. The first letter is hidden, or "BMW Flying Club" is taken for a bitmap.
 */
function sampleOf(bytes: Buffer): Buffer {
  const raw = bytes.toString('latin1');
  const start = Math.max(0, raw.search(/[\0\x80-\xff]/) - 1000);
  return Buffer.from(raw.slice(start, start + 2 * maxBytes).replace(/^\w/, 'x'), 'latin1');
}

export function decodeText(bytes: Buffer, chosen?: Encoding): { text: string; encoding: string } {
  // The byte order is left to iconv-lite: jschardet gets it wrong in a table of marks or dates.
  const encoding =
    chosen ??
    chardet
      .detect(sampleOf(bytes), { includeEncodings, maxBytes })
      .encoding?.replace(/-[lb]e$/i, '');
  if (!encoding) throw new UnknownEncoding();
  return { text: iconv.decode(bytes, encoding), encoding: encoding.toLowerCase() };
}
