import type { OrderMove } from '@aerodeck/api';
import { printData } from '../output';
import { count, formatLicences } from './format';
import { sendChange, type ChangeOptions } from './send-change';

export async function move(orderId: string, email: string, options: ChangeOptions): Promise<void> {
  const moved = await sendChange<OrderMove>('orders/move', { orderId, email }, options);
  printData(options, moved, describe);
}

function describe({ from, to, licences, seatsReleased, renewalsStopped }: OrderMove): string {
  return [
    licences.length > 0 && formatLicences(licences),
    `Moved the order from ${from} to ${to}, with ${count(licences.length, 'new key')}.`,
    seatsReleased > 0 && `Released ${count(seatsReleased, 'seat')}.`,
    renewalsStopped > 0 &&
      `Stopped the renewal of ${count(renewalsStopped, 'licence')} whose payer is no longer the owner.`,
  ]
    .filter(Boolean)
    .join('\n');
}
