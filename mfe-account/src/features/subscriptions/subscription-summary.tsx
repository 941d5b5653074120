import type { Subscription } from '@aerodeck/module-kit/domain';
import { Card } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Facts } from '../../components/facts';
import layout from '../../components/layout.module.css';
import { outlook, subscriptionTitle } from './describe-subscription';
import { SubscriptionBadge } from './subscription-badge';

export function SubscriptionSummary({ subscription }: { subscription: Subscription }): ReactNode {
  return (
    <Card as="li">
      <h3>{subscriptionTitle(subscription)}</h3>
      <div className={layout.spread}>
        <Facts facts={outlook(subscription)} />
        <SubscriptionBadge status={subscription.status} />
      </div>
    </Card>
  );
}
