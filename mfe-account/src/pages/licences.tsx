import type { ReactNode } from 'react';
import { AccountPage } from '../features/access/account-page';
import { LicenceList } from '../features/licences/licence-list';

export default function LicencesPage(): ReactNode {
  return (
    <AccountPage title="My licences" purpose="see your licence keys and downloads">
      <LicenceList />
    </AccountPage>
  );
}
