import type { Licence, LicenceStatus } from '@aerodeck/shared-domain';
import { Badge, type Tone } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';

const badges: Record<LicenceStatus, [Tone, string]> = {
  active: ['success', 'Active'],
  expired: ['neutral', 'Expired'],
  suspended: ['danger', 'Suspended'],
  revoked: ['danger', 'Revoked'],
};

export function LicenceBadge({ licence }: { licence: Licence }): ReactNode {
  const lapsed = licence.status === 'active' && licence.monthsLapsed !== null;
  const [tone, label] = lapsed ? (['warning', 'Support ended'] as const) : badges[licence.status];
  return <Badge tone={tone}>{label}</Badge>;
}
