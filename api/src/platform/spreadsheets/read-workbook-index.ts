import { posix } from 'node:path';
import { cleanCell } from './read-csv';
import { hasInnerBreak } from './sheet';
import { walkXml } from './walk-xml';

export interface CellText {
  text: string;
  isJoined?: boolean;
}

/** What a workbook says once for all of its sheets. */
export interface WorkbookIndex {
  /** Names by the path of their part, so that a part which is listed twice is read once. */
  sheets: Map<string, string>;
  strings: CellText[];
  /** For each cell style, whether it shows a number as a date. */
  dateStyles: boolean[];
  /** The time of day 0. */
  epoch: number;
}

export async function readWorkbookIndex(parts: Map<string, Buffer>): Promise<WorkbookIndex> {
  const sheetPaths = new Map<string | undefined, string>();
  const partOfType = new Map<string, Buffer | undefined>();
  await walkXml(parts.get('xl/_rels/workbook.xml.rels'), {
    open(_, { Id, Type = '', Target = '' }) {
      const [type, path] = [posix.basename(Type), posix.resolve('/xl', Target).slice(1)];
      if (type === 'worksheet') sheetPaths.set(Id, path);
      else partOfType.set(type, parts.get(path));
    },
  });

  const sheets: WorkbookIndex['sheets'] = new Map();
  let epoch = Date.UTC(1899, 11, 30);
  await walkXml(parts.get('xl/workbook.xml'), {
    open(name, attributes) {
      if (/^(1|true)$/.test(attributes.date1904 ?? '')) epoch = Date.UTC(1904, 0);
      if (name !== 'sheet') return;
      const path = sheetPaths.get(
        Object.entries(attributes).find(([key]) => /:id$/.test(key))?.[1],
      );
      if (path && !sheets.has(path)) sheets.set(path, (attributes.name ?? '').slice(0, 100));
    },
  });

  const strings = partOfType.get('sharedStrings') ?? parts.get('xl/sharedStrings.xml');
  const styles = partOfType.get('styles');
  return {
    sheets,
    strings: strings ? await readStrings(strings) : [],
    dateStyles: styles ? await readDateStyles(styles) : [],
    epoch,
  };
}

/** `rPh` holds a hint on pronunciation, which is no part of the text. */
export function isCellText(path: string[]): boolean {
  return path.at(-1) === 't' && path.at(-2) !== 'rPh';
}

/** A workbook writes a control character as `_x000D_`. */
export function cleanString(escaped: string): CellText {
  const raw = escaped.replace(/_x([\dA-Fa-f]{4})_/g, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  return { text: cleanCell(raw), isJoined: hasInnerBreak(raw) };
}

async function readStrings(part: Buffer): Promise<CellText[]> {
  const strings: CellText[] = [];
  let current = '';
  await walkXml(part, {
    text(text, path) {
      if (isCellText(path)) current += text;
    },
    close(name) {
      if (name !== 'si') return;
      strings.push(cleanString(current));
      current = '';
    },
  });
  return strings;
}

/** The numbers of the built-in formats for dates, those of East Asia and Thailand included. */
const builtInDate = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]|7[1-9]|8[01])$/;

async function readDateStyles(part: Buffer): Promise<boolean[]> {
  const isDate = new Map<string, boolean>();
  const styles: boolean[] = [];
  await walkXml(part, {
    open(name, { numFmtId = '', formatCode = '' }, path) {
      if (name === 'numFmt' && path.at(-2) === 'numFmts') {
        const placeholders = formatCode.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, '');
        isDate.set(numFmtId, /[dmy]/i.test(placeholders) && !/[#?]/.test(placeholders));
      }
      if (name === 'xf' && path.at(-2) === 'cellXfs') {
        styles.push(isDate.get(numFmtId) ?? builtInDate.test(numFmtId));
      }
    },
  });
  return styles;
}
