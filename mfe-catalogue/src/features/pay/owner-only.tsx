import { useSession } from '@aerodeck/shared-domain/contract';
import { ButtonLink, EmptyState, Loading } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';

interface OwnerOnlyProps {
  /** Where to come back to after signing in. */
  next: string;
  fromCart: boolean;
  children: ReactNode;
}

/** Starts the session, which no other part of the catalogue does, and waits for a customer. */
export function OwnerOnly({ next, fromCart, children }: OwnerOnlyProps): ReactNode {
  const { status } = useSession();
  if (status === 'authenticated') return children;
  if (status === 'configuring') return <Loading label="Checking your sign-in…" />;
  const cart = fromCart && (
    <ButtonLink to="/cart" variant="secondary">
      Edit cart
    </ButtonLink>
  );
  return status === 'unavailable' ? (
    <EmptyState title="Sign-in is not available just now" action={cart}>
      Your cart holds items for licences that you own. Try again later, or remove them to pay for
      the rest.
    </EmptyState>
  ) : (
    <EmptyState
      title="Sign in to pay"
      action={
        <>
          <ButtonLink to={`/sign-in?${new URLSearchParams({ next })}`}>Sign in</ButtonLink>
          {cart}
        </>
      }
    >
      Your cart holds items for licences that you own. Sign in with the address that they belong to.
    </EmptyState>
  );
}
