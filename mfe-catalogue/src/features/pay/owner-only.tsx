import { useSession } from '@aerodeck/module-kit';
import { ButtonLink, EmptyState, Loading } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

interface OwnerOnlyProps {
  /** Where to come back to after signing in. */
  next: string;
  children: ReactNode;
}

/** Waits for a customer, when another site has handed over lines for their licences. */
export function OwnerOnly({ next, children }: OwnerOnlyProps): ReactNode {
  const { status } = useSession();
  if (status === 'authenticated') return children;
  if (status === 'configuring') return <Loading label="Checking your sign-in…" />;
  return status === 'unavailable' ? (
    <EmptyState title="Sign-in is not available just now">
      Your cart holds items for licences that you own. Please try again later.
    </EmptyState>
  ) : (
    <EmptyState
      title="Sign in to pay"
      action={<ButtonLink to={`/sign-in?${new URLSearchParams({ next })}`}>Sign in</ButtonLink>}
    >
      Your cart holds items for licences that you own. Sign in with the address that they belong to.
    </EmptyState>
  );
}
