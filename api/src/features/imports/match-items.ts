import type { PaddleSubscription } from '../../vendors/paddle/entities';
import type { LicenceEntry } from './read-licence-row';

export type RenewedItem = PaddleSubscription['items'][number];

/**
 * Finds the item of a subscription that renews each row, or says why it cannot. Every unit must
 * have its row, because the shop later sets Paddle's quantities from the licences.
 */
export function matchItems(
  entries: LicenceEntry[],
  items: RenewedItem[],
): Map<LicenceEntry, RenewedItem> | string {
  const total = items.reduce((sum, { quantity }) => sum + quantity, 0);
  if (total !== entries.length) {
    return `has a quantity of ${total} at Paddle, but the file gives it ${entries.length} to renew`;
  }
  const matched = new Map<LicenceEntry, RenewedItem>();
  const left = new Map(items.map((item) => [item, item.quantity]));
  const open = (): RenewedItem[] => items.filter((item) => left.get(item));
  function take(entry: LicenceEntry, item: RenewedItem): void {
    matched.set(entry, item);
    left.set(item, (left.get(item) ?? 0) - 1);
  }

  for (const entry of entries.filter(({ priceId }) => priceId)) {
    const item = open().find(({ priceId }) => priceId === entry.priceId);
    if (!item) return `renews fewer of ${entry.priceId} than the file says`;
    take(entry, item);
  }
  const [only, ...others] = open();
  if (only && others.length > 0) {
    const prices = open().map(({ priceId, quantity }) => `${quantity} × ${priceId}`);
    return `has several prices (${prices.join(', ')}): say which renews this row in a price_id column`;
  }
  for (const entry of entries) if (only && !matched.has(entry)) take(entry, only);
  return matched;
}
