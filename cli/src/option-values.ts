import { InvalidArgumentError } from 'commander';

export function wholeNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1 up.');
}

export function day(text: string): string {
  // `Date` turns 30 February into March.
  if (new Date(text).toJSON()?.slice(0, 10) === text) return text;
  throw new InvalidArgumentError('Give a date as YYYY-MM-DD.');
}

/** For an option that may be repeated. */
export const collect = (key: string, keys: string[] = []): string[] => [...keys, key];
