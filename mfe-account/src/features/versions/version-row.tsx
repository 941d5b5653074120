import {
  Badge,
  Button,
  formatReleaseDay,
  formatSize,
  layout,
  VisuallyHidden,
} from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import type { Version } from './versions';
import styles from './versions.module.css';

interface VersionRowProps {
  version: Version;
  isPrimary: boolean;
  isBusy: boolean;
  hasStarted: boolean;
  onDownload(): void;
}

export function VersionRow(props: VersionRowProps): ReactNode {
  const { version: name, releasedAt, size, notes, fileName, sha256, url } = props.version;
  return (
    <li className={styles.version}>
      <div className={layout.spread}>
        <div>
          <strong translate="no">{name}</strong>
          <p className={layout.note}>{`${formatReleaseDay(releasedAt)} · ${formatSize(size)}`}</p>
        </div>
        {url ? (
          <Button
            variant={props.isPrimary ? 'primary' : 'secondary'}
            size="small"
            busy={props.isBusy}
            // A double click would fetch gigabytes twice.
            onClick={({ detail }) => detail < 2 && props.onDownload()}
          >
            Download<VisuallyHidden> {name}</VisuallyHidden>
          </Button>
        ) : (
          <Badge tone="warning">Not covered</Badge>
        )}
      </div>
      {props.hasStarted && (
        <p role="status" className={layout.note}>
          The download has started.
        </p>
      )}
      {notes && <p className={styles.notes}>{notes}</p>}
      {url && (
        <details className={layout.note}>
          <summary>Checksum</summary>
          SHA-256 of <span translate="no">{fileName}</span>:{' '}
          <code translate="no" className={layout.key}>
            {sha256}
          </code>
        </details>
      )}
    </li>
  );
}
