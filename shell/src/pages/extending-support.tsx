import { useSettings } from '@aerodeck/shared-domain/contract';
import { ButtonLink, Card, ExternalLink, Link, Page } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';
import styles from './pages.module.css';

export default function ExtendingSupport(): ReactNode {
  const settings = useSettings();
  return (
    <Page
      title="Extending support subscriptions"
      lead="Support is renewed in the account section of this shop."
      width="narrow"
    >
      <Card>
        <ol className={styles.list}>
          <li>
            Open your account at <Link to="/my">/my</Link>.
          </li>
          <li>Log in with the e-mail address that is tied to your licence keys.</li>
          <li>
            Choose the licences to renew. You see the price, with any catch-up, before you pay.
          </li>
        </ol>
        <div>
          <ButtonLink to="/my">Go to my account</ButtonLink>
        </div>
      </Card>
      <p>
        Questions go to our{' '}
        {settings ? (
          <ExternalLink href={settings.supportUrl}>support portal</ExternalLink>
        ) : (
          'support portal'
        )}
        .
      </p>
    </Page>
  );
}
