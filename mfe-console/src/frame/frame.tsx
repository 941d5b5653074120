import { UnseenFailures } from '@aerodeck/module-kit/data';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { Badge, Surface } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Search } from '../search/search';
import { Alarms } from './alarms';
import styles from './frame.module.css';
import { Navigation } from './navigation';
import { useStaff } from './use-staff';

export function Frame({ children }: { children: ReactNode }): ReactNode {
  const { name, role } = useStaff();
  return (
    <Surface>
      <div className={styles.frame}>
        <div className={styles.side}>
          <p className={styles.member}>
            <strong>Console</strong> <Badge>{role === 'owner' ? 'Owner' : 'Support'}</Badge>
            <span translate="no">{displayAddress(name)}</span>
          </p>
          <Navigation />
        </div>
        <div className={styles.content}>
          {role === 'owner' && <Alarms />}
          <Search>
            <UnseenFailures>{children}</UnseenFailures>
          </Search>
        </div>
      </div>
    </Surface>
  );
}
