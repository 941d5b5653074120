import { Badge, formatReleaseDay, formatSize, layout, Table } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { RowButton } from '../actions/row-button';
import { Head } from '../lists/head';
import { titlesOf, type Program, type Version } from './version';
import styles from './versions.module.css';

interface VersionTableProps {
  versions: Version[];
  programs: Program[];
  onWithdraw(version: Version): void;
}

export function VersionTable({ versions, programs, onWithdraw }: VersionTableProps): ReactNode {
  return (
    <Table dense aria-label="Versions">
      <Head columns={['Version', 'Products', 'Released', 'Size', 'Actions']} />
      <tbody>
        {versions.map((version) => (
          <tr key={version.id}>
            <th scope="row">
              <strong translate="no">{version.name}</strong>
              <details className={styles.details}>
                <summary className={layout.note}>Notes and checksum</summary>
                <p className={styles.notes}>{version.notes}</p>
                <p translate="no" className={layout.key}>
                  {version.fileName} {version.sha256}
                </p>
              </details>
            </th>
            <td data-label="Products">{titlesOf(version, programs).join('; ')}</td>
            <td data-label="Released">
              <span>
                {formatReleaseDay(version.releasedAt)}{' '}
                {version.scheduled && !version.withdrawn && <Badge tone="info">Scheduled</Badge>}
              </span>
            </td>
            <td data-label="Size">{formatSize(version.size)}</td>
            <td data-align="end">
              {version.withdrawn ? (
                <span className={layout.note}>Withdrawn</span>
              ) : (
                <RowButton
                  label="Withdraw"
                  about={version.name}
                  onClick={() => onWithdraw(version)}
                />
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
