import { billingIntervals, comparableKey, limits, type Line } from '@aerodeck/module-kit/domain';
import { useCart } from '@aerodeck/module-kit/cart';

const intervalSuffix = new RegExp(`-(${billingIntervals.join('|')})$`);
const goods = (line: Line): string => comparableKey(line.product).replace(intervalSuffix, '');

/** Whether the lines buy the same thing, on either term, for a licence that the old line names. */
export function supersedes(lines: readonly Line[], old: Line): boolean {
  const named = new Set(old.licenceIds);
  return lines.some(
    (line) => goods(line) === goods(old) && line.licenceIds?.some((id) => named.has(id)),
  );
}

/**
 * Replaces an earlier choice for the same licences, so that going back from the checkout to pick
 * another term never buys both. False, with the cart as it was, when there is no room.
 */
export function putInCart(lines: readonly Line[]): boolean {
  const cart = useCart.getState();
  const replaced = cart.lines.filter((old) => supersedes(lines, old));
  if (cart.lines.length - replaced.length + lines.length > limits.lines) return false;
  for (const { id } of replaced) cart.remove(id);
  return lines.every((line) => cart.add(line) === 'added');
}
