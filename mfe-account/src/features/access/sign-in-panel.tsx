import { Slot, type Slots } from '@aerodeck/module-kit';
import { useSessionStore } from '@aerodeck/module-kit/session';
import { layout, Link, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import styles from './sign-in-panel.module.css';

type SignInPanelProps = Pick<Slots['sign-in'], 'initialView'> & { children: ReactNode };

/** The reason to sign in, and beside it the auth module's form. */
export function SignInPanel({ initialView, children }: SignInPanelProps): ReactNode {
  const unavailable = useSessionStore(({ status }) => status === 'unavailable');
  return (
    <div className={styles.panel}>
      <div className={layout.stack}>
        <p className={styles.reason}>{children}</p>
        <p className={layout.note}>
          Bought without an account? Create one with the address that your keys were sent to, and
          your licences will be in it. Or <Link to="/my/keys">get your keys by e-mail</Link>.
        </p>
        {unavailable && (
          <Notice tone="warning" title="Sign-in is unavailable at the moment">
            Your licences keep working, and your keys are in your order’s e-mail. You can still{' '}
            <Link to="/">buy from the shop</Link>.
          </Notice>
        )}
      </div>
      <div className={styles.form}>
        <Slot
          name="sign-in"
          initialView={initialView}
          fallback={<div className={styles.placeholder} />}
        />
      </div>
    </div>
  );
}
