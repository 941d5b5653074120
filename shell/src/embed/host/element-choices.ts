import type { EntryState } from '@aerodeck/shared-domain/contract';
import { stored } from '@aerodeck/shared-domain/storage';
import { createPath, parsePath } from 'react-router-dom';
import type { Start } from '../attributes';

interface Choices {
  address: string;
  key: string;
  state?: EntryState;
}

interface KeptChoices {
  /** Nothing once the attributes differ from those under which the shopper chose. */
  read(start: Start): Choices | undefined;
  keep(start: Start, view: Partial<Choices>): void;
  forget(): void;
}

/** The site's address is not ours to change, so the tab keeps a configurator's for reload and Back. */
export function keptChoices(name: string): KeptChoices {
  const store = stored(
    `aerodeck.element ${location.pathname} ${name}`,
    (data) => data as { start?: string; choices?: Choices },
    'tab',
  );
  return {
    read: ({ address }) => (store.read().start === address ? store.read().choices : undefined),
    keep: (start, { address, key, state }) =>
      store.write({ start: start.address, choices: { address, key, state } }),
    forget() {
      if (store.read().choices) store.write({});
    },
  };
}

/** An attribute that changes replaces that one choice, and the shopper keeps the others. */
export function withChangedPresets(address: string, before: string, after: string): string {
  const [shown, old, next] = [parsePath(address), parsePath(before), parsePath(after)];
  const query = new URLSearchParams(shown.search);
  const [oldQuery, nextQuery] = [new URLSearchParams(old.search), new URLSearchParams(next.search)];
  for (const name of [...oldQuery.keys(), ...nextQuery.keys()]) {
    const value = nextQuery.get(name);
    if (value === null) query.delete(name);
    else if (value !== oldQuery.get(name)) query.set(name, value);
  }
  const { pathname } = next.pathname === old.pathname ? shown : next;
  return createPath({ pathname, search: String(query) });
}
