import type { Licence } from '@aerodeck/module-kit/domain';
import { Badge, formatLastDay } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { LicenceBadge } from '../licences/licence-badge';

/** Marks a seat that does not work, or is going to end. */
export function SeatBadge(seat: Pick<Licence, 'status' | 'renews' | 'state'>): ReactNode {
  const { status, renews, state } = seat;
  if (status !== 'active') return <LicenceBadge status={status} />;
  if (renews && !state.periodRefunded) return null;
  return <Badge tone="warning">Ends on {formatLastDay(state.endsAt)}</Badge>;
}
