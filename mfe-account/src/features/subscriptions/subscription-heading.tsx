import type { Subscription, SubscriptionStatus } from '@aerodeck/module-kit/domain';
import { Badge, layout, type Tone } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { countLicences, subscriptionTitle } from './describe-subscription';
import { KeyEndings } from './key-endings';

const badges: Record<SubscriptionStatus, [Tone, string]> = {
  active: ['success', 'Active'],
  ending: ['warning', 'Ending'],
  'past-due': ['danger', 'Payment failed'],
  paused: ['neutral', 'Paused'],
  cancelled: ['neutral', 'Ended'],
};

function badgeOf({ status, ended, items, invoicing }: Subscription): [Tone, string] {
  if (ended) return badges.cancelled;
  if (invoicing && status === 'past-due') return ['danger', 'Invoice overdue'];
  const isRefunded = status === 'active' && items.some(({ cover }) => cover?.refunded);
  return isRefunded ? ['warning', 'Renewal refunded'] : badges[status];
}

interface SubscriptionHeadingProps {
  subscription: Subscription;
  as: 'h2' | 'h3';
}

/** A subscription's title and status, and below them its licences. */
export function SubscriptionHeading({
  subscription,
  as: Heading,
}: SubscriptionHeadingProps): ReactNode {
  const [tone, label] = badgeOf(subscription);
  return (
    <div className={layout.tight}>
      <div className={layout.spread}>
        <Heading className={Heading === 'h2' ? layout.cardTitle : undefined}>
          {subscriptionTitle(subscription)}
        </Heading>
        <Badge tone={tone}>{label}</Badge>
      </div>
      <KeyEndings
        endings={subscription.items.flatMap(({ keyEndings }) => keyEndings)}
        of={countLicences(subscription)}
      />
    </div>
  );
}
