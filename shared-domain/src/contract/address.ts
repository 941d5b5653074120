import { useLocation } from 'react-router-dom';
import { useHost } from './hooks';
import type { EntryState } from './host';

/** What the page's history entry holds, and a way to add to it, perhaps under another address. */
export function useEntryState(): [EntryState, (change: EntryState, to?: string) => void] {
  const host = useHost();
  const { pathname, search, hash, state } = useLocation();
  const kept = (state ?? {}) as EntryState;
  return [
    kept,
    (change, to = pathname + search + hash) =>
      host.navigate(to, { replace: true, state: { ...kept, ...change } }),
  ];
}

/** Reads the query as people write links: `addons` and `add-ons` both name `addOns`. */
export function useQueryText(): (name: string) => string | undefined {
  const query = [...new URLSearchParams(useLocation().search)];
  const letters = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');
  return (wanted) => query.find(([name]) => letters(name) === letters(wanted))?.[1];
}
