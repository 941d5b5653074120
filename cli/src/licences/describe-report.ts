import type { ImportReport } from '@aerodeck/api';

function count(number: number, noun: string): string {
  return `${number.toLocaleString('en-GB')} ${noun}${number === 1 ? '' : 's'}`;
}

function describeIgnored({ ignoredColumns }: ImportReport): string[] {
  if (ignoredColumns.length === 0) return [];
  const headings = ignoredColumns.map((heading) => `"${heading}"`).join(', ');
  return [
    `Ignored ${count(ignoredColumns.length, 'column')}: ${headings}. To read one, add --map "column=Heading".`,
  ];
}

export function describeReport(report: ImportReport): string {
  const { outcome, rows, added, unchanged, subscriptionsAdopted, kept, errors } = report;
  if (outcome === 'refused') {
    return [
      ...errors.map(({ row, message }) => `Row ${row}: ${message}.`),
      ...describeIgnored(report),
      `Nothing was imported: ${count(errors.length, 'bad row')} of ${rows.toLocaleString('en-GB')}.`,
    ].join('\n');
  }
  const isDry = outcome === 'dry-run';
  return [
    ...kept.map(({ row, message }) => `Row ${row} was not applied: ${message}.`),
    ...describeIgnored(report),
    `${isDry ? 'Would import' : 'Imported'} ${count(added, 'licence')}.`,
    subscriptionsAdopted > 0 &&
      `${isDry ? 'Would adopt' : 'Adopted'} ${count(subscriptionsAdopted, 'subscription')}.`,
    unchanged > 0 && `Already in the shop: ${count(unchanged, 'licence')}.`,
    kept.length > 0 && `Different in the shop, and left alone: ${count(kept.length, 'licence')}.`,
    isDry && 'This was a dry run: nothing was saved.',
  ]
    .filter(Boolean)
    .join('\n');
}
