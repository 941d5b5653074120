import { asciiDigits } from './digits';

export const limits = {
  quantity: 5000,
  /** Enough for a full line of licences that have each lapsed for fifty years. */
  secondaryQuantity: 3_000_000,
  lines: 20,
} as const;

// Plain digits or groups of three, and perhaps the ".00" of a spreadsheet.
const wholeNumber = /^(\d+|\d{1,3}(?:[,.'’٬ ]\d{3})+)(?:[,.٫]0{1,2})?$/;

/** Reads a whole number as people type and paste it, or nothing from any other text. */
export function readWholeNumber(text: string): number | undefined {
  const [, digits] = wholeNumber.exec(asciiDigits(text.normalize('NFKC')).trim()) ?? [];
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ''));
}

/**
 * Reads a quantity from a field or a URL. Anything but a whole number from 1 up counts as 1.
 * A number above the limit comes back as it is, so that the page can say so.
 */
export function parseQuantity(text: string | undefined): number {
  return readWholeNumber(text ?? '') || 1;
}
