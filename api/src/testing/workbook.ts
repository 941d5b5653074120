import { zipSync } from 'fflate';
import { dayMs } from '../platform/time';

type Cell = string | number | Date;

function cellXml(value: Cell, address: string): string {
  if (typeof value === 'string') {
    const text = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
  }
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  const serial = (value.getTime() - Date.UTC(1899, 11, 30)) / dayMs;
  return `<c r="${address}" s="1"><v>${serial}</v></c>`;
}

function rowXml(cells: Cell[], index: number): string {
  const number = index + 1;
  const xml = cells.map((cell, at) => cellXml(cell, `${String.fromCharCode(65 + at)}${number}`));
  return cells.length > 0 ? `<row r="${number}">${xml.join('')}</row>` : '';
}

export function sheetXml(rows: Cell[][]): string {
  return rows.map(rowXml).join('');
}

/** An XLSX file. A sheet is its rows, or their XML. `more` adds files, or replaces them. */
export function workbook(
  sheets: Record<string, Cell[][] | string>,
  more: Record<string, string> = {},
): Buffer {
  const each = (write: (name: string, id: number) => string): string =>
    Object.keys(sheets).map(write).join('');
  const types = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts: Record<string, string> = {
    'xl/workbook.xml': `<workbook xmlns:r="${types}"><sheets>${each(
      (name, id) => `<sheet name="${name}" sheetId="${id + 1}" r:id="s${id}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      (_, id) =>
        `<Relationship Id="s${id}" Type="${types}/worksheet" Target="worksheets/sheet${id}.xml"/>`,
    )}<Relationship Id="t" Type="${types}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
  };
  Object.values(sheets).forEach((rows, id) => {
    const xml = typeof rows === 'string' ? rows : sheetXml(rows);
    parts[`xl/worksheets/sheet${id}.xml`] = `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
  });
  const files = Object.entries({ ...parts, ...more }).map(([name, xml]) => [
    name,
    Buffer.from(xml),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 1 }));
}
