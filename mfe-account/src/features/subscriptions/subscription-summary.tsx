import type { Subscription } from '@aerodeck/module-kit/domain';
import { Card, Facts } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { outlook } from './describe-subscription';
import { SubscriptionHeading } from './subscription-heading';

export function SubscriptionSummary({ subscription }: { subscription: Subscription }): ReactNode {
  return (
    <Card as="li">
      <SubscriptionHeading as="h3" subscription={subscription} />
      <Facts facts={outlook(subscription)} />
    </Card>
  );
}
