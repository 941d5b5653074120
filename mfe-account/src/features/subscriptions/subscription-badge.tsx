import type { SubscriptionStatus } from '@aerodeck/module-kit/domain';
import { Badge, type Tone } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

const badges: Record<SubscriptionStatus, [Tone, string]> = {
  active: ['success', 'Active'],
  ending: ['warning', 'Ending'],
  'past-due': ['danger', 'Payment failed'],
  paused: ['neutral', 'Paused'],
  cancelled: ['neutral', 'Ended'],
};

export function SubscriptionBadge({ status }: { status: SubscriptionStatus }): ReactNode {
  const [tone, label] = badges[status];
  return <Badge tone={tone}>{label}</Badge>;
}
