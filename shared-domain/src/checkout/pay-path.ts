import type { Line } from '@aerodeck/shared-domain';
import { toCartLine } from '@aerodeck/shared-domain/cart';
import type { HandOff } from './purchases';

/** Where these lines are paid: from the hand-off if there is one, otherwise from the cart. */
export function payPath(handOff: HandOff | undefined, lines: readonly Line[]): string {
  if (!handOff) return '/pay';
  // A fragment has room for a long cart, and keeps the site's address out of the shop's logs.
  const fragment = new URLSearchParams({
    'hand-off': handOff.id,
    lines: JSON.stringify(lines.map(toCartLine).map(({ id, ...line }) => line)),
    ...(handOff.returnUrl && { return: handOff.returnUrl }),
    ...(handOff.partner && { partner: handOff.partner }),
    // An empty one was removed, and keeps the first payment's code from coming back.
    ...(handOff.code !== undefined && { code: handOff.code }),
    ...(handOff.email && { email: handOff.email }),
  });
  return `/pay#${fragment}`;
}
