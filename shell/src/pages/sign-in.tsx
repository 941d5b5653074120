import { Slot, useHost, useSession } from '@aerodeck/shared-domain/contract';
import { Link, Loading, Page } from '@aerodeck/shared-ui';
import { useEffect, type ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { localPath } from './local-path';
import styles from './pages.module.css';

export default function SignIn(): ReactNode {
  const host = useHost();
  const { status } = useSession();
  const [query] = useSearchParams();
  // The fragment comes along as a fragment, since it may hold a token that no server should see.
  const next = (localPath(query.get('next')) ?? '/my') + useLocation().hash;

  // A federated sign-in comes back here with a new query, which may have the same `next`.
  useEffect(() => {
    if (status === 'authenticated') host.navigate(next, { replace: true });
  }, [host, next, query, status]);

  return (
    <div className={styles.centred}>
      <Page title="Your account" lead="Use the e-mail address that you bought your licences with.">
        <p>
          Only need your keys? <Link to="/my/keys">Get them by e-mail</Link>, with no account.
        </p>
        <div className={styles.widget}>
          <Slot
            name="sign-in"
            initialView={query.get('view') === 'signUp' ? 'signUp' : 'signIn'}
            fallback={<Loading />}
          />
        </div>
      </Page>
    </div>
  );
}
