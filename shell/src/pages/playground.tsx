import { useSettings } from '@aerodeck/shared-domain/contract';
import { Loading, Page } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';
import { Workbench } from '../playground/workbench';

export default function Playground(): ReactNode {
  const settings = useSettings();
  return (
    <Page
      title="Embedding playground"
      lead="Choose an element, try it, and paste the snippet into your own site."
    >
      {settings ? <Workbench shopUrl={settings.shopUrl} /> : <Loading />}
    </Page>
  );
}
