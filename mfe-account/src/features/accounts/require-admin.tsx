import { ButtonLink, EmptyState } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { useIsInstructor } from './use-accounts';

export function RequireAdmin({ children }: { children: ReactNode }): ReactNode {
  if (!useIsInstructor()) return children;
  return (
    <EmptyState
      title="This page is for the account’s admins"
      action={<ButtonLink to="/my/seats">Open the seats</ButtonLink>}
    >
      As an instructor you manage its trainer seats. For what you own yourself, choose your own
      account above.
    </EmptyState>
  );
}
