import { useSession } from '@aerodeck/module-kit';
import { isUnauthorised, Loaded, sessionCache } from '@aerodeck/module-kit/data';
import { hasSessionHint } from '@aerodeck/module-kit/session';
import { Loading, Page } from '@aerodeck/module-kit/ui';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { NotStaff } from './not-staff';
import { SignIn } from './sign-in';
import { useMe } from './use-me';
import { StaffContext } from './use-staff';

/** A visitor signs in on the spot, and so stays on the page that they asked for. */
export function RequireStaff({ children }: { children: ReactNode }): ReactNode {
  const { status, email } = useSession();
  if (status === 'configuring' && hasSessionHint()) {
    return (
      <Page title="Console">
        <Loading label="Signing you in…" />
      </Page>
    );
  }
  if (status !== 'authenticated') return <SignIn />;
  return (
    <QueryClientProvider key={email} client={sessionCache()}>
      <SignedIn>{children}</SignedIn>
    </QueryClientProvider>
  );
}

function SignedIn({ children }: { children: ReactNode }): ReactNode {
  const me = useMe();
  if (isUnauthorised(me.error)) return <NotStaff onRetry={() => me.refetch()} />;
  if (!me.data) {
    return (
      <Page title="Console">
        <Loaded query={me} what="the console">
          {() => null}
        </Loaded>
      </Page>
    );
  }
  return <StaffContext value={me.data}>{children}</StaffContext>;
}
