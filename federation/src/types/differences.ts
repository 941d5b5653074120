export interface Difference {
  /** The way to it, such as `.lines`, `[]`, `()` and `(argument 2)`. */
  path: string[];
  fault: string;
}

export const below = (step: string, differences: Difference[]): Difference[] =>
  differences.map(({ path, fault }) => ({ path: [step, ...path], fault }));

export const here = (fault: string): Difference[] => [{ path: [], fault }];

/** Many ways lead to one field of a type such as the catalogue, and the shortest is enough. */
export function distinct<Found extends Difference>(differences: Found[]): Found[] {
  const kept = new Map<string, Found>();
  for (const found of differences.toSorted((a, b) => a.path.length - b.path.length)) {
    const field = found.path.findLastIndex((step) => step.startsWith('.'));
    const key = `${found.path.slice(Math.max(0, field)).join('')} ${found.fault}`;
    if (!kept.has(key)) kept.set(key, found);
  }
  return [...kept.values()];
}
