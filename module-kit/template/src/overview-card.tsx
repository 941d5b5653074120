import type { ExtensionPoints } from '@aerodeck/module-kit';
import { Card, Link, Loading, Notice, Surface } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import styles from './overview-card.module.css';
import { useLicenceCount } from './use-licence-count';

export default function OverviewCard({ email }: ExtensionPoints['account-overview']): ReactNode {
  return (
    <Surface>
      <Card as="section" aria-label="My module">
        <h2>My module</h2>
        {/* Another customer gets a count of their own. */}
        <LicenceCount key={email} />
        <Link to="/my-module">Open</Link>
      </Card>
    </Surface>
  );
}

function LicenceCount(): ReactNode {
  const count = useLicenceCount();
  if (count === undefined) return <Loading />;
  if (count === 'failed') {
    return <Notice tone="danger">Your licences could not be counted. Reload the page.</Notice>;
  }
  return (
    <p>
      You have <strong className={styles.count}>{count}</strong>{' '}
      {count === 1 ? 'licence' : 'licences'}.
    </p>
  );
}
