import type { Licence, LicenceStatus } from '@aerodeck/module-kit/domain';
import { Badge, type Tone } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

const badges: Record<LicenceStatus, [Tone, string]> = {
  active: ['success', 'Active'],
  expired: ['neutral', 'Expired'],
  suspended: ['danger', 'Suspended'],
  revoked: ['danger', 'Revoked'],
};

interface LicenceBadgeProps {
  status: LicenceStatus;
  /** A holder is not told about the owner's payments. */
  state?: Licence['state'];
}

export function LicenceBadge({ status, state }: LicenceBadgeProps): ReactNode {
  if (state?.covers === 'use') return <Badge tone="warning">Support ended</Badge>;
  if (status === 'active' && state?.nextPayment?.overdue) {
    return <Badge tone="warning">Payment overdue</Badge>;
  }
  const [tone, label] = badges[status];
  return <Badge tone={tone}>{label}</Badge>;
}
