import { useSessionStore } from '@aerodeck/module-kit/session';
import { Link } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';

export function SignedInAs(): ReactNode {
  const { email, signOut } = useSessionStore();
  const { pathname } = useLocation();
  return (
    <p>
      Logged in as <span translate="no">{email}</span>. Not you?{' '}
      <Link to={pathname} replace onClick={() => signOut()}>
        Sign out.
      </Link>
    </p>
  );
}
