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
