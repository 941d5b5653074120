import { parseCartLines, type CartLine } from '@aerodeck/module-kit/cart';
import type { HandOff } from '@aerodeck/module-kit/checkout';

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
