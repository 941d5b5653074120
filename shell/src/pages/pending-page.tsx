import { Loading, Page } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';

export function PendingPage(): ReactNode {
  return (
    <Page>
      <Loading />
      <noscript>This page needs JavaScript.</noscript>
    </Page>
  );
}
