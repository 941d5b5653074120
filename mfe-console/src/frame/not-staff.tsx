import { usePageTitle } from '@aerodeck/module-kit';
import { useSessionStore } from '@aerodeck/module-kit/session';
import { Button, layout, Link, Page } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

export function NotStaff({ onRetry }: { onRetry(): void }): ReactNode {
  const { email, emailVerified, signOut } = useSessionStore();
  usePageTitle('The console is for staff');
  return (
    <Page title="The console is for staff" width="narrow">
      <p role="alert">
        You are signed in as <strong translate="no">{email}</strong>, which is not on the staff, or
        no longer. An owner can add you.
      </p>
      {!emailVerified && (
        <p>
          Staff need a verified address. <Link to="/my/security">Verify yours</Link> first.
        </p>
      )}
      <p>
        Your own licences and orders are in <Link to="/my">your account</Link>.
      </p>
      <div className={layout.actions}>
        <Button onClick={() => signOut()}>Use another account</Button>
        <Button variant="secondary" onClick={onRetry}>
          Check again
        </Button>
      </div>
    </Page>
  );
}
