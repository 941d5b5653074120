import { dashes, plainCharacters, ungrouped } from './characters';

/** A one-time code as it is sent to be checked. `123 456` and `１２３－４５６` are `123456`. */
export function readCode(typed: string): string {
  return ungrouped(typed);
}

/** A discount code has no spaces, but its hyphens count. */
export function readDiscountCode(typed: string): string {
  return plainCharacters(typed).replace(dashes, '-').replace(/\s/g, '');
}
