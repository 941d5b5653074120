import type { Line } from '@aerodeck/shared-domain';
import { parseCartLines, type CartLine } from '@aerodeck/shared-domain/cart';
import { useSyncExternalStore } from 'react';
import { stored } from '../storage/stored';
import { randomId } from './random-id';

/** An embedding site's record of lines that it sent to the shop to be paid. */
export interface SentCart {
  id: string;
  startedAt: number;
  /** Those that are not known to be paid. */
  lines: CartLine[];
  paid: CartLine[];
}

const keptMs = 30 * 24 * 60 * 60 * 1000;
const keptCount = 5;

const store = stored('aerodeck.hand-offs', ({ handOffs = [] }) =>
  (handOffs as SentCart[])
    .filter(({ id, startedAt }) => typeof id === 'string' && Date.now() - startedAt < keptMs)
    .map((sent) => ({
      ...sent,
      lines: parseCartLines(sent.lines),
      paid: parseCartLines(sent.paid),
    })),
);

export function readHandOffs(): SentCart[] {
  return store.read();
}

const none: SentCart[] = [];

export function useHandOffs(): SentCart[] {
  return useSyncExternalStore(store.subscribe, store.read, () => none);
}

export function saveHandOff(sent: SentCart): void {
  const others = readHandOffs().filter(({ id }) => id !== sent.id);
  store.write({ format: 1, handOffs: [sent, ...others].slice(0, keptCount) });
}

/** Notes the lines, and gives the id under which the shop takes payment for them. */
export function startHandOff(wanted: readonly Line[]): string {
  const lines = parseCartLines(wanted);
  // A second try at the same lines keeps its id, so the shop resumes the order that it has.
  const earlier = readHandOffs().find(
    (other) => JSON.stringify(other.lines) === JSON.stringify(lines),
  );
  const id = earlier?.id ?? randomId();
  saveHandOff({ id, startedAt: Date.now(), lines, paid: earlier?.paid ?? [] });
  return id;
}
