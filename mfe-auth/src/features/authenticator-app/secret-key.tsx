import { Button } from '@aerodeck/module-kit/ui';
import { useRef, useState, type ReactNode } from 'react';
import styles from './secret-key.module.css';

interface SecretKeyProps {
  secret: string;
  copyLabel: string;
  copiedLabel: string;
}

/** The key of an authenticator app, for those who cannot scan its QR code. */
export function SecretKey({ secret, copyLabel, copiedLabel }: SecretKeyProps): ReactNode {
  const ref = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(secret);
      setCopied(true);
    } catch {
      // Where the clipboard is closed to the page, the reader can still copy a selection.
      if (ref.current) getSelection()?.selectAllChildren(ref.current);
    }
  }

  return (
    <div className={styles.row}>
      <code ref={ref} dir="ltr" translate="no" className={styles.secret}>
        {secret}
      </code>
      <Button variant="secondary" size="small" onClick={copy}>
        <span aria-live="polite">{copied ? copiedLabel : copyLabel}</span>
      </Button>
    </div>
  );
}
