import { displayAddress } from '@aerodeck/module-kit/readers';
import { Link } from '@aerodeck/module-kit/ui';
import { deleteUser } from 'aws-amplify/auth';
import type { ReactNode } from 'react';
import { Confirmation } from './confirmation';
import { Section } from './section';
import styles from './security.module.css';

export function DeleteSection({ email }: { email: string | undefined }): ReactNode {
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
        onConfirm={() => deleteUser()}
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
    </Section>
  );
}
