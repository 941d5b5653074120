import { useSessionStore } from '@aerodeck/shared-domain/session';
import { ButtonLink, EmptyState } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';

export function NoLicences(): ReactNode {
  const email = useSessionStore((session) => session.email);
  return (
    <EmptyState
      title="No licences yet"
      action={<ButtonLink to="/">Browse the products</ButtonLink>}
    >
      Licences bought for {email} appear here. If your keys were sent to another address, sign in
      with that one.
    </EmptyState>
  );
}
