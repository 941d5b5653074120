import { useHost } from '@aerodeck/module-kit';
import { CopyButton, layout } from '@aerodeck/module-kit/ui';
import { useRef, type ReactNode } from 'react';
import styles from './rows.module.css';

/** A link into the shop that brings a code or a partner along, ready to hand out. */
export function ShopLink({ name, value }: { name: 'code' | 'partner'; value: string }): ReactNode {
  const ref = useRef<HTMLElement>(null);
  const link = `${useHost().settings.shopUrl}/?${new URLSearchParams({ [name]: value })}`;
  return (
    <div className={styles.link}>
      <code ref={ref} translate="no" className={layout.key}>
        {link}
      </code>
      <CopyButton text={link} source={ref}>
        Copy link
      </CopyButton>
    </div>
  );
}
