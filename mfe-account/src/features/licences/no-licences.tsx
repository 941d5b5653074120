import { useSessionStore } from '@aerodeck/module-kit/session';
import { ButtonLink, EmptyState, layout } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { useHeldSeats } from '../seats/use-held-seats';

export function NoLicences(): ReactNode {
  const email = useSessionStore((session) => session.email);
  const held = useHeldSeats();
  if (held.data?.length) return <p className={layout.note}>You have bought no licence yourself.</p>;
  return (
    <EmptyState
      title="No licences yet"
      action={<ButtonLink to="/">Browse the products</ButtonLink>}
    >
      Licences bought for <span translate="no">{email}</span> appear here. If your keys were sent to
      another address, sign in with that one.
    </EmptyState>
  );
}
