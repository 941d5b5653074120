import type { RosterRequest } from '@aerodeck/shared-domain';

export type Encoding = NonNullable<RosterRequest['encoding']>;

const names: Record<Encoding, string> = {
  'utf-8': 'Unicode (UTF-8)',
  'utf-16-le': 'Unicode (UTF-16 LE)',
  'utf-16-be': 'Unicode (UTF-16 BE)',
  'windows-1252': 'Western (Windows-1252)',
  macintosh: 'Western (Mac)',
  cp850: 'Western (DOS)',
  'windows-1250': 'Central European (Windows-1250)',
  'windows-1257': 'Baltic (Windows-1257)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1255': 'Hebrew (Windows-1255)',
  'windows-1256': 'Arabic (Windows-1256)',
  shift_jis: 'Japanese (Shift JIS)',
  gb18030: 'Chinese, simplified (GB 18030)',
  big5: 'Chinese, traditional (Big5)',
  'euc-kr': 'Korean (EUC-KR)',
};

/** The encodings in which the shop can read a text file, for a `SelectField`. */
export const encodingOptions = Object.entries(names) as [Encoding, string][];
