import type { Licence } from '@aerodeck/module-kit/domain';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { layout } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import styles from './seats.module.css';

interface HolderNameProps {
  holder: NonNullable<Licence['holder']>;
  badge?: ReactNode;
}

export function HolderName({ holder, badge }: HolderNameProps): ReactNode {
  const address = displayAddress(holder.email);
  return (
    <div className={styles.holder}>
      <strong translate="no">{holder.name ?? address}</strong> {badge}
      <p translate="no" className={layout.note}>
        {[holder.name && address, holder.className].filter(Boolean).join(' · ')}
      </p>
    </div>
  );
}
