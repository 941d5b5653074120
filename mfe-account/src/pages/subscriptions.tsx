import type { ReactNode } from 'react';
import { AccountPage } from '../features/access/account-page';
import { SubscriptionList } from '../features/subscriptions/subscription-list';

export default function SubscriptionsPage(): ReactNode {
  return (
    <AccountPage title="My subscriptions" purpose="change your seats, your card or what renews">
      <SubscriptionList />
    </AccountPage>
  );
}
