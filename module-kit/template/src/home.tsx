import { Link, Page } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

export default function Home(): ReactNode {
  return (
    <Page title="My module" lead="This page is src/home.tsx." width="narrow">
      <p>
        The module also has a card in <Link to="/my">your account</Link>.
      </p>
    </Page>
  );
}
