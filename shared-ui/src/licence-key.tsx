import type { Download } from '@aerodeck/shared-domain';
import { useRef, type ReactNode } from 'react';
import { CopyButton } from './copy-button';
import styles from './licence-key.module.css';
import { ExternalLink } from './link';

interface LicenceKeyProps {
  value: string;
  download?: Download | null;
}

export function LicenceKey({ value, download }: LicenceKeyProps): ReactNode {
  const ref = useRef<HTMLElement>(null);
  return (
    <div part="licence-key" className={styles.row}>
      <div className={styles.box}>
        <code ref={ref} translate="no" className={styles.key}>
          {value}
        </code>
        <CopyButton text={value} source={ref} className={styles.copy}>
          Copy key
        </CopyButton>
      </div>
      {download && <ExternalLink href={download.url}>{download.label}</ExternalLink>}
    </div>
  );
}
