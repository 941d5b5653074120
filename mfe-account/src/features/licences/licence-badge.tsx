import type { LicenceStatus } from '@aerodeck/module-kit/domain';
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
  supportEnded?: boolean;
}

export function LicenceBadge({ status, supportEnded }: LicenceBadgeProps): ReactNode {
  if (status === 'active' && supportEnded) return <Badge tone="warning">Support ended</Badge>;
  const [tone, label] = badges[status];
  return <Badge tone={tone}>{label}</Badge>;
}
