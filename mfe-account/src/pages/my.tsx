import { PageError, Slot } from '@aerodeck/module-kit';
import { Loading } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { AccountPage } from '../features/access/account-page';
import { QuoteList } from '../features/invoices/quote-list';
import { useIsInstructor } from '../features/accounts/use-accounts';
import { History } from '../features/history/history';
import { LostKeys } from '../features/lost-keys/lost-keys';
import { OfflineActivation } from '../features/offline/offline-activation';
import { OrderList } from '../features/orders/order-list';
import { Overview } from '../features/overview/overview';
import { People } from '../features/people/people';
import { SchoolOverview } from '../features/school/school-overview';
import { Seats } from '../features/seats/seats';
import { RenewSeats } from '../features/support/renew-seats';
import { DownloadPage } from '../features/versions/download-page';

function Home(): ReactNode {
  return useIsInstructor() ? <SchoolOverview /> : <Overview />;
}

const overview = (
  <AccountPage
    title="My account"
    purpose="see your licences, subscriptions and invoices"
    forInstructors
  >
    <Home />
  </AccountPage>
);

const seats = (
  <AccountPage title="Trainer seats" purpose="assign your trainer seats to a class" forInstructors>
    <Seats />
  </AccountPage>
);

const offline = (
  <AccountPage
    title="Offline activation"
    purpose="activate computers that have no internet"
    forInstructors
  >
    <OfflineActivation />
  </AccountPage>
);

const renew = (
  <AccountPage title="Renew trainer seats" purpose="renew your trainers and keep their keys">
    <RenewSeats />
  </AccountPage>
);

const orders = (
  <AccountPage title="My orders" purpose="see your orders and download their invoices">
    <QuoteList />
    <OrderList />
  </AccountPage>
);

const people = (
  <AccountPage title="People" purpose="share your account with colleagues">
    <People />
  </AccountPage>
);

const history = (
  <AccountPage title="History" purpose="see who did what in your account">
    <History />
  </AccountPage>
);

// An unverified address is verified here, so this page cannot ask for a verified one.
const security = (
  <AccountPage title="Security" purpose="change your password and other settings" allowUnverified>
    <Slot name="security-settings" fallback={<Loading />} />
  </AccountPage>
);

function NotFound(): never {
  throw new PageError('Not Found');
}

export default function MyPage(): ReactNode {
  return (
    <Routes>
      <Route index element={overview} />
      <Route path="seats" element={seats} />
      <Route path="offline" element={offline} />
      <Route path="renew" element={renew} />
      <Route path="orders" element={orders} />
      <Route path="people" element={people} />
      <Route path="history" element={history} />
      <Route path="security" element={security} />
      <Route path="keys" element={<LostKeys />} />
      <Route path="download" element={<DownloadPage />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
