import { Page } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { RequireCustomer } from '../features/access/require-customer';
import { SignInPanel } from '../features/access/sign-in-panel';
import { LoggedIn } from '../features/support/logged-in';

const anonymous = (
  <SignInPanel initialView="signUp">
    Please login with the email address that is bound to your licence keys to start or extend a
    support subscription.
  </SignInPanel>
);

export default function SupportSignInPage(): ReactNode {
  return (
    <Page title="Extend your support subscription">
      <RequireCustomer anonymous={anonymous}>
        <LoggedIn />
      </RequireCustomer>
    </Page>
  );
}
