import type { Line } from '@aerodeck/shared-domain';
import type { CartLine } from '@aerodeck/shared-domain/cart';
import { useHost } from '@aerodeck/shared-domain/contract';
import { useEffect } from 'react';
import { priceCart, toOrderLine } from './price-cart';

/** Goes to `/pay` with the lines that are on sale, unless the host takes the checkout over. */
export function useStartCheckout(): (lines: readonly CartLine[]) => void {
  const host = useHost();
  useEffect(() => host.prefetch('/pay'), [host]);
  return (cartLines) => {
    const payments = host.catalogue ? priceCart(host.catalogue, cartLines).payments : [];
    const lines: Line[] = payments.flatMap(({ entries }) => entries.map(toOrderLine));
    if (host.notify({ type: 'checkout', lines })) host.navigate('/pay');
  };
}
