import { expect, test } from '@jest/globals';
import { describeReport } from './describe-report';

const counts = { rows: 1, added: 1, unchanged: 0, subscriptionsAdopted: 0, kept: [], errors: [] };

test.each(['dry-run', 'imported', 'refused'] as const)(
  'ignored columns are named when the outcome is %s',
  (outcome) => {
    expect(describeReport({ ...counts, outcome, ignoredColumns: ['Options', 'State'] })).toContain(
      'Ignored 2 columns: "Options", "State". To read one, add --map "column=Heading".',
    );
    expect(describeReport({ ...counts, outcome, ignoredColumns: [] })).not.toContain('Ignored');
  },
);

const report = { ...counts, ignoredColumns: [], encoding: 'windows-1252', names: ['Jiøí'] };

test.each(['dry-run', 'imported', 'refused'] as const)(
  'names with accents are shown with their encoding when the outcome is %s',
  (outcome) => {
    expect(describeReport({ ...report, outcome })).toContain(
      'Names read: "Jiøí".\nThe file was read as windows-1252. If letters look wrong, add --encoding.',
    );
  },
);

test('rows and sheets that were not read are named, and unlisted bad rows are counted', () => {
  const errors = [{ row: 4, message: 'key is empty' }];
  const left = { ignoredRows: [1, 2], ignoredSheets: ['Old'], rows: 490_000, errorCount: 490_000 };
  expect(
    describeReport({ ...counts, ...left, ignoredColumns: [], outcome: 'refused', errors }).split(
      '\n',
    ),
  ).toEqual([
    'Row 4: key is empty.',
    'And 489,999 more rows.',
    'Ignored above the header: rows 1, 2.',
    'Ignored 1 sheet: "Old". To read one, add --sheet.',
    'Nothing was imported: 490,000 bad rows of 490,000.',
  ]);
});
