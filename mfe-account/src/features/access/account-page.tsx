import { usePageTitle } from '@aerodeck/module-kit';
import { Page } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { AccountNavigation } from './account-navigation';
import { RequireCustomer } from './require-customer';
import { RequireVerified } from './require-verified';
import { SignInPanel } from './sign-in-panel';

interface AccountPageProps {
  title: string;
  /** Completes "Sign in to …". */
  purpose: string;
  allowUnverified?: boolean;
  children: ReactNode;
}

/** A page of the account area. An anonymous visitor signs in on the spot and so stays on it. */
export function AccountPage({
  title,
  purpose,
  allowUnverified,
  children,
}: AccountPageProps): ReactNode {
  usePageTitle(title);
  return (
    <Page title={title}>
      <RequireCustomer anonymous={<SignInPanel>Sign in to {purpose}.</SignInPanel>}>
        <AccountNavigation />
        {allowUnverified ? children : <RequireVerified>{children}</RequireVerified>}
      </RequireCustomer>
    </Page>
  );
}
