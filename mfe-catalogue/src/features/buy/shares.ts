import { useCart, type CartLine } from '@aerodeck/module-kit/cart';
import { stored } from '@aerodeck/module-kit/storage';
import { useSyncExternalStore } from 'react';
import type { Share } from './plan-cart';

const keptCount = 20;

const store = stored(
  'aerodeck.selections',
  ({ shares = [] }) => new Map(shares as [string, Share][]),
);

export function useShare(selectionId: string): Share | undefined {
  return useSyncExternalStore(store.subscribe, () => store.read().get(selectionId));
}

export function saveShare(selectionId: string, share: Share): void {
  const others = [...store.read()].filter(([id]) => id !== selectionId);
  store.write({ format: 1, shares: [[selectionId, share], ...others].slice(0, keptCount) });
}

/** "Change selection": whatever is chosen next takes this line's place, if the cart holds it. */
export function reopenShare(selectionId: string, { id, quantity }: CartLine): void {
  const share = store.read().get(selectionId);
  const isHeld = useCart
    .getState()
    .lines.some((line) => line.id === id && line.quantity === quantity);
  if (share?.lineId === id && share.quantity === quantity) {
    saveShare(selectionId, { ...share, open: true });
  } else if (isHeld && !share?.open) {
    saveShare(selectionId, { lineId: id, quantity, others: 0, open: true });
  }
}
