export const limits = {
  quantity: 5000,
  /** Enough for a full line of licences that have each lapsed for fifty years. */
  secondaryQuantity: 3_000_000,
  lines: 20,
} as const;

/**
 * Reads a quantity from a field or a URL. Anything but a whole number from 1 up counts as 1.
 * A number above the limit comes back as it is, so that the page can say so.
 */
export function parseQuantity(text: string | undefined): number {
  const digits = text?.trim() ?? '';
  return /^\d+$/.test(digits) ? Math.max(1, Number(digits)) : 1;
}
