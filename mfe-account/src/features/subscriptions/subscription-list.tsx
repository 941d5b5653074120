import { Loaded } from '@aerodeck/module-kit/data';
import type { Subscription } from '@aerodeck/module-kit/domain';
import { ButtonLink, EmptyState, layout } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { SubscriptionCard } from './subscription-card';
import { useSubscriptions } from './use-subscriptions';

const endedLast = (a: Subscription, b: Subscription): number =>
  Number(Boolean(a.ended)) - Number(Boolean(b.ended));

export function SubscriptionList(): ReactNode {
  return (
    <Loaded query={useSubscriptions()} what="your subscriptions">
      {(subscriptions) =>
        subscriptions.length === 0 ? (
          <EmptyState
            title="No subscriptions"
            action={<ButtonLink to="/">Browse the products</ButtonLink>}
          >
            Trainer seats and Suite support renew by subscription, and appear here once bought.
          </EmptyState>
        ) : (
          <>
            <ul aria-label="Subscriptions" className={layout.list}>
              {[...subscriptions].sort(endedLast).map((subscription) => (
                <SubscriptionCard key={subscription.id} subscription={subscription} />
              ))}
            </ul>
            <p className={layout.note}>Prices are excluding VAT.</p>
          </>
        )
      }
    </Loaded>
  );
}
