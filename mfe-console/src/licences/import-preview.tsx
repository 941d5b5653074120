import { count, Facts, layout, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import styles from './licences.module.css';
import { withoutOptions, type Report, type RowNote } from './send-file';

export const changesAnything = (report: Report): boolean =>
  report.added + report.subscriptionsAdopted > 0;

export function describeAdditions({ added, subscriptionsAdopted: adopted }: Report): string {
  return count(added, 'licence') + (adopted > 0 ? ` and ${count(adopted, 'subscription')}` : '');
}

export function ImportPreview({ report }: { report: Report }): ReactNode {
  const { rows, unchanged, errors, errorCount, kept, keptCount } = report;
  return (
    <>
      {report.outcome === 'refused' ? (
        <Notice tone="danger" title={`${count(errorCount, 'bad row')} of ${count(rows, 'row')}`}>
          Nothing can be imported until all are right. Mend the file, and choose it again.
        </Notice>
      ) : (
        <Notice title="Nothing has been saved yet">
          {changesAnything(report)
            ? `The file would add ${describeAdditions(report)}.`
            : 'The file has nothing to add.'}
        </Notice>
      )}
      <Facts
        facts={{
          Rows: rows.toLocaleString('en'),
          'Already in the shop': unchanged > 0 && unchanged.toLocaleString('en'),
          'Read as': report.encoding,
          'Names, as read': report.names.join(', '),
          'Columns left out': report.ignoredColumns.join(', '),
          'Sheets left out': report.ignoredSheets.join(', '),
          'Rows left out above the header': report.ignoredRows.join(', '),
        }}
      />
      {report.encoding && report.names.length > 0 && (
        <p className={layout.note}>If letters look wrong, choose another encoding.</p>
      )}
      <RowNotes title="Bad rows" notes={errors} total={errorCount} />
      <RowNotes title="Different in the shop, and left alone" notes={kept} total={keptCount} />
    </>
  );
}

function RowNotes(props: { title: string; notes: RowNote[]; total: number }): ReactNode {
  const { title, notes, total } = props;
  if (total === 0) return null;
  return (
    <div className={layout.tight}>
      <h3>{title}</h3>
      {/* It scrolls, so the keyboard must reach it. */}
      <div role="group" aria-label={title} tabIndex={0} className={styles.notes}>
        <ul className={layout.bullets}>
          {notes.map(({ row, message }, index) => (
            <li key={index}>{`Row ${row}: ${withoutOptions(message)}.`}</li>
          ))}
          {total > notes.length && <li>{`And ${count(total - notes.length, 'more row')}.`}</li>}
        </ul>
      </div>
    </div>
  );
}
