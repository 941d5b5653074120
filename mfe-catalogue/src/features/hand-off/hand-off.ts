import type { Line } from '@aerodeck/shared-domain';
import { parseCartLines, toCartLine, type CartLine } from '@aerodeck/shared-domain/cart';

/** Where a purchase began, when that was on a site that embeds the shop. */
export interface HandOff {
  /** The site asks the API by this id whether its lines were paid. */
  id: string;
  returnUrl?: string;
}

export interface HandedCart extends HandOff {
  lines: CartLine[];
}

/**
 * Reads `#hand-off=<id>&lines=<JSON>&return=<URL>`. Anyone can write such a link, so it yields only
 * products and quantities, and an address that is never more than a link.
 */
export function readHandOff(hash: string): HandedCart | 'damaged' | undefined {
  const fragment = new URLSearchParams(hash.slice(1));
  const id = fragment.get('hand-off');
  if (id === null) return undefined;
  const given = parseJson(fragment.get('lines') ?? '');
  const lines = parseCartLines(given);
  // Paying for a part of what the buyer chose would be worse than refusing.
  const whole = Array.isArray(given) && lines.length > 0 && lines.length === given.length;
  if (!whole || !/^[0-9a-f]{32}$/.test(id)) return 'damaged';
  return { id, lines, returnUrl: webAddress(fragment.get('return'))?.href };
}

/** Where these lines are paid: from the hand-off if there is one, otherwise from the cart. */
export function payPath(handOff: HandOff | undefined, lines: readonly Line[]): string {
  if (!handOff) return '/pay';
  const fragment = new URLSearchParams({
    'hand-off': handOff.id,
    lines: JSON.stringify(lines.map(toCartLine).map(({ id, ...line }) => line)),
    ...(handOff.returnUrl && { return: handOff.returnUrl }),
  });
  return `/pay#${fragment}`;
}

export function webAddress(text: string | null | undefined): URL | undefined {
  try {
    const url = new URL(text ?? '');
    return /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : undefined;
  } catch {
    return undefined;
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
