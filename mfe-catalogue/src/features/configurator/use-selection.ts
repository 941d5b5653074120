import { useHost, useHydrated, type Host } from '@aerodeck/shared-domain/contract';
import { useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';

// The choices made at the last history entry, so that Back from the summary finds them again.
const lastVisits = new WeakMap<Host, { entry: string; choices: object }>();

/**
 * A configurator's selection: the shopper's choices, over the address's presets, over the
 * defaults. A preset that changes replaces the choice. The defaults alone are prerendered.
 */
export function useSelection<Selection extends object>(
  defaults: Selection,
  presets: Partial<Selection>,
): [Selection, (change: Partial<Selection>) => void] {
  const host = useHost();
  const hydrated = useHydrated();
  const { key, pathname, search } = useLocation();
  const entry = `${key} ${pathname}${search}`;
  const [choices, setChoices] = useState<Partial<Selection>>(() => {
    const visit = lastVisits.get(host);
    return visit?.entry === entry ? visit.choices : {};
  });
  useEffect(() => {
    lastVisits.set(host, { entry, choices });
  }, [host, entry, choices]);

  const [seen, setSeen] = useState(presets);
  if (!same(seen, presets)) {
    setSeen(presets);
    setChoices(pick(choices, (name) => same(seen[name], presets[name])));
  }

  const given = pick(presets, (name) => hydrated && presets[name] !== undefined);
  return [
    { ...defaults, ...given, ...choices },
    (change) => setChoices((earlier) => ({ ...earlier, ...change })),
  ];
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function pick<T extends object>(source: Partial<T>, keep: (name: keyof T) => boolean): Partial<T> {
  return Object.fromEntries(
    Object.entries(source).filter(([name]) => keep(name as keyof T)),
  ) as Partial<T>;
}
