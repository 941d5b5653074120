import type { ImportReport } from '@aerodeck/api';

type Added = 'keptCount' | 'errorCount' | 'ignoredRows' | 'ignoredSheets' | 'names';
/** A shop of the first release sends none of those. */
type Report = Omit<ImportReport, Added> & Partial<Pick<ImportReport, Added>>;

function count(number: number, noun: string): string {
  return `${number.toLocaleString('en-GB')} ${noun}${number === 1 ? '' : 's'}`;
}

function quote(texts: string[]): string {
  return texts.map((text) => `"${text}"`).join(', ');
}

function describeIgnored(report: Report): string[] {
  const { ignoredColumns: columns, ignoredRows: rows = [], ignoredSheets: sheets = [] } = report;
  return [
    rows.length > 0 &&
      `Ignored above the header: row${rows.length > 1 ? 's' : ''} ${rows.join(', ')}.`,
    columns.length > 0 &&
      `Ignored ${count(columns.length, 'column')}: ${quote(columns)}. To read one, add --map "column=Heading".`,
    sheets.length > 0 &&
      `Ignored ${count(sheets.length, 'sheet')}: ${quote(sheets)}. To read one, add --sheet.`,
  ].filter((line) => line !== false);
}

function describeText({ encoding, names = [] }: Report): string[] {
  const shown = names.length > 0 ? [`Names read: ${quote(names)}.`] : [];
  if (!encoding) return shown;
  return [...shown, `The file was read as ${encoding}. If letters look wrong, add --encoding.`];
}

function hasAccents(texts: unknown = ''): boolean {
  return /[^ -~]/.test(JSON.stringify(texts));
}

function describeRest(listed: unknown[], total: number): string[] {
  return total > listed.length ? [`And ${count(total - listed.length, 'more row')}.`] : [];
}

export function describeReport(report: Report): string {
  const { outcome, rows, added, unchanged, subscriptionsAdopted, kept, errors } = report;
  const { keptCount = kept.length, errorCount = errors.length } = report;
  if (outcome === 'refused') {
    return [
      ...errors.map(({ row, message }) => `Row ${row}: ${message}.`),
      ...describeRest(errors, errorCount),
      ...describeIgnored(report),
      ...(hasAccents([errors, report.names]) ? describeText(report) : []),
      `Nothing was imported: ${count(errorCount, 'bad row')} of ${rows.toLocaleString('en-GB')}.`,
    ].join('\n');
  }
  const isDry = outcome === 'dry-run';
  return [
    ...kept.map(({ row, message }) => `Row ${row} was not applied: ${message}.`),
    ...describeRest(kept, keptCount),
    ...describeIgnored(report),
    ...(isDry || hasAccents(report.names) ? describeText(report) : []),
    `${isDry ? 'Would import' : 'Imported'} ${count(added, 'licence')}.`,
    subscriptionsAdopted > 0 &&
      `${isDry ? 'Would adopt' : 'Adopted'} ${count(subscriptionsAdopted, 'subscription')}.`,
    unchanged > 0 && `Already in the shop: ${count(unchanged, 'licence')}.`,
    keptCount > 0 && `Different in the shop, and left alone: ${count(keptCount, 'licence')}.`,
    isDry && 'This was a dry run: nothing was saved.',
  ]
    .filter(Boolean)
    .join('\n');
}
