import { useSessionStore } from '@aerodeck/module-kit/session';
import { ButtonLink, EmptyState } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

export function RequireVerified({ children }: { children: ReactNode }): ReactNode {
  const { email, emailVerified } = useSessionStore();
  if (emailVerified) return children;
  return (
    <EmptyState
      title="Verify your e-mail address"
      action={<ButtonLink to="/my/security">Open security settings</ButtonLink>}
    >
      Licences belong to an e-mail address. They open here once you have shown that{' '}
      {email ? <span translate="no">{email}</span> : 'the address'} is yours.
    </EmptyState>
  );
}
