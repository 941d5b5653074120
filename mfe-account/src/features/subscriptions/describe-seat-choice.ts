import type { SeatPreview } from '@aerodeck/module-kit/domain';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { count } from '@aerodeck/module-kit/ui';

export type SeatChoice = SeatPreview['choices'][number];

export function holderOf({ holder }: SeatChoice): string {
  if (!holder) return 'Not assigned';
  return [holder.name, displayAddress(holder.email)].filter(Boolean).join(' · ');
}

export function detailsOf({ holder, keyEnding, deviceCount }: SeatChoice): string {
  const devices = deviceCount > 0 && `on ${count(deviceCount, 'device')}`;
  return [holder?.className, `Key ending in ${keyEnding}`, devices].filter(Boolean).join(' · ');
}
