import { useCatalogue } from '@aerodeck/module-kit';
import { Loading, Page } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { BuySummary } from '../features/buy/buy-summary';

export default function BuyPage(): ReactNode {
  const catalogue = useCatalogue();
  return (
    <Page title="Your selection">
      {catalogue ? <BuySummary catalogue={catalogue} /> : <Loading />}
    </Page>
  );
}
