import { Slot, usePageTitle } from '@aerodeck/module-kit';
import { useSessionStore } from '@aerodeck/module-kit/session';
import { Loading, Notice, Page } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import styles from './frame.module.css';

export function SignIn(): ReactNode {
  const unavailable = useSessionStore(({ status }) => status === 'unavailable');
  usePageTitle('Console');
  return (
    <Page
      title="Console"
      lead="For the shop’s staff. Sign in with your own account."
      width="narrow"
    >
      {unavailable && (
        <Notice tone="warning" title="Sign-in is unavailable at the moment">
          Reload the page to try again. The <code>aerodeck</code> commands need no sign-in.
        </Notice>
      )}
      <div className={styles.signIn}>
        <Slot name="sign-in" fallback={<Loading />} />
      </div>
    </Page>
  );
}
