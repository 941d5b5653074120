import type { Download } from '@aerodeck/shared-domain';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from './button';
import styles from './licence-key.module.css';
import { ExternalLink } from './link';

interface LicenceKeyProps {
  value: string;
  download?: Download | null;
}

export function LicenceKey({ value, download }: LicenceKeyProps): ReactNode {
  const ref = useRef<HTMLElement>(null);
  const [outcome, setOutcome] = useState<'Copied' | 'Selected'>();

  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(undefined), 2500);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setOutcome('Copied');
    } catch {
      // Plain HTTP and some frames have no clipboard. The reader can still copy a selection.
      if (ref.current) getSelection()?.selectAllChildren(ref.current);
      setOutcome('Selected');
    }
  }

  return (
    <div part="licence-key" className={styles.row}>
      <div className={styles.box}>
        <code ref={ref} translate="no" className={styles.key}>
          {value}
        </code>
        <Button variant="secondary" size="small" className={styles.copy} onClick={copy}>
          <span aria-live="polite">{outcome ?? 'Copy key'}</span>
        </Button>
      </div>
      {download && <ExternalLink href={download.url}>{download.label}</ExternalLink>}
    </div>
  );
}
