import { parseCartLines, parseReferralText, type CartLine } from '@aerodeck/module-kit/cart';
import type { HandOff } from '@aerodeck/module-kit/checkout';
import { readAddress } from '@aerodeck/module-kit/readers';

export interface HandedCart extends HandOff {
  lines: CartLine[];
}

/**
 * Reads `#hand-off=<id>&lines=<JSON>&return=<URL>&partner=&code=&email=`. Anyone can write such a
 * link, so it yields no price, and a way back that is never more than a link.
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
  return {
    id,
    lines,
    returnUrl: webAddress(fragment.get('return'))?.href,
    partner: parseReferralText(fragment.get('partner')),
    // An empty one was removed by the buyer.
    code: parseReferralText(fragment.get('code')) ?? (fragment.has('code') ? '' : undefined),
    email: readAddress(fragment.get('email') ?? '') || undefined,
  };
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
