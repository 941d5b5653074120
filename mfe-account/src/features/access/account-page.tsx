import { usePageTitle } from '@aerodeck/module-kit';
import { Page } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { ChosenAccount } from '../accounts/chosen-account';
import { RequireAdmin } from '../accounts/require-admin';
import { AccountNavigation } from './account-navigation';
import { RequireCustomer } from './require-customer';
import { RequireVerified } from './require-verified';
import { SignInPanel } from './sign-in-panel';

interface AccountPageProps {
  title: string;
  /** Completes "Sign in to …". */
  purpose: string;
  /** Without it, the page is for the account's owner and admins. */
  forInstructors?: boolean;
  allowUnverified?: boolean;
  children: ReactNode;
}

/** A page of the account area. An anonymous visitor signs in on the spot and so stays on it. */
export function AccountPage({
  title,
  purpose,
  forInstructors,
  allowUnverified,
  children,
}: AccountPageProps): ReactNode {
  usePageTitle(title);
  const content = forInstructors ? children : <RequireAdmin>{children}</RequireAdmin>;
  return (
    <Page title={title}>
      <RequireCustomer anonymous={<SignInPanel>Sign in to {purpose}.</SignInPanel>}>
        <ChosenAccount navigation={<AccountNavigation />}>
          {allowUnverified ? children : <RequireVerified>{content}</RequireVerified>}
        </ChosenAccount>
      </RequireCustomer>
    </Page>
  );
}
