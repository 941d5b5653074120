import { gapKey, type Gap } from '../contract/gap';

// Probes by which React tells elements, promises and old iterables from other children.
const probes = new Set(['$$typeof', 'then', '@@iterator']);

/**
 * Stands for a value that only the running shop knows. As text it is a Mustache tag, which the page
 * server fills, and each of its fields is another gap.
 */
export function gap<Value>(name: string): Value {
  const text = `⟦${name}⟧`;
  const parts: Record<symbol, unknown> = {
    [Symbol.toPrimitive]: () => text,
    [Symbol.iterator]: () => [text].values(),
  };
  const marks = (): Gap => ({
    ifSet: `⟦#${name}⟧`,
    ifNotSet: `⟦^${name}⟧`,
    end: `⟦/${name}⟧`,
    html: `⟦&${name}⟧`,
    item: gap('.'),
  });
  return new Proxy(parts, {
    get(_, key) {
      if (key === gapKey) return marks();
      if (typeof key === 'symbol') return parts[key];
      if (probes.has(key)) return undefined;
      return gap(name === '.' ? key : `${name}.${key}`);
    },
  }) as Value;
}
