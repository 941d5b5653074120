import { useHost } from '@aerodeck/shared-domain/contract';
import { useEffect } from 'react';
import { orderLines, type Payment } from './price-cart';

/** Goes to `/pay`, unless the host takes the checkout over. */
export function useStartCheckout(): (payments: Payment[]) => void {
  const host = useHost();
  useEffect(() => host.prefetch('/pay'), [host]);
  return (payments) => {
    if (host.notify({ type: 'checkout', lines: orderLines(payments) })) host.navigate('/pay');
  };
}
