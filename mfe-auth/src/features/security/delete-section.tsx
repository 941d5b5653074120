import { useHost } from '@aerodeck/module-kit';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { Button, Dialog, Link } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { announceSuccess } from '../../session/notice-store';
import { dropSession, signOut } from '../../session/session';
import { phrases } from '../languages/phrases';
import type { Account } from './account';
import { Confirmation } from './confirmation';
import { deleteAccount } from './delete-account';
import { Section } from './section';
import styles from './security.module.css';

export function DeleteSection({ account }: { account: Account }): ReactNode {
  const { email } = account.attributes;
  const host = useHost();
  const [isDeleted, setDeleted] = useState(false);

  async function confirm(): Promise<void> {
    await deleteAccount(host);
    // Signing out at the hosted domain leads to the home page, so that customer is told first.
    if (account.isFederated) return setDeleted(true);
    announceSuccess(phrases.accountDeleted[0]);
    await dropSession();
  }

  return (
    <Section
      title="Delete account"
      description="Removes your sign-in. It does not end your licences or subscriptions."
    >
      <Confirmation
        label="Delete account"
        question="Delete your account?"
        confirmLabel="Delete my account"
        destructive
        onConfirm={confirm}
      >
        <ul className={styles.consequences}>
          <li>Your sign-in, details and remembered devices are deleted for good.</li>
          <li>
            <strong>Your licences keep working.</strong> They stay with{' '}
            {email ? displayAddress(email) : 'your e-mail address'}, and you will see them again if
            you sign up with it.
          </li>
          <li>
            <strong>Running subscriptions go on renewing, and you will be charged.</strong> To stop
            that, first cancel them under <Link to="/subscriptions">your subscriptions</Link>.
          </li>
        </ul>
      </Confirmation>
      {isDeleted && (
        <Dialog
          title="Account deleted"
          onClose={signOut}
          actions={<Button onClick={signOut}>Done</Button>}
        >
          <p>{phrases.accountDeleted[0]} Your licences keep working.</p>
        </Dialog>
      )}
    </Section>
  );
}
