/** The template's marks for a value that a build does not have. */
export interface Gap {
  ifSet: string;
  ifNotSet: string;
  end: string;
  /** The value, unescaped. */
  html: string;
  /** Each entry of a list, between `ifSet` and `end`. */
  item: unknown;
}

export const gapKey = Symbol.for('aerodeck.gap');

/** Nothing for a real value, as every value in a browser is. */
export function gapOf(value: unknown): Gap | undefined {
  return (value as { [gapKey]?: Gap } | null | undefined)?.[gapKey];
}
