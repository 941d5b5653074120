import type { ReactNode } from 'react';
import { AccountPage } from '../features/access/account-page';
import { LicenceList } from '../features/licences/licence-list';
import { HeldSeats } from '../features/seats/held-seats';
import { TransferNotices } from '../features/transfers/transfer-notices';

export default function LicencesPage(): ReactNode {
  return (
    <AccountPage title="My licences" purpose="see your licence keys and downloads">
      <TransferNotices />
      <HeldSeats />
      <LicenceList />
    </AccountPage>
  );
}
