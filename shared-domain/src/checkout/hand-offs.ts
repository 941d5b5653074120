import type { Line } from '@aerodeck/shared-domain';
import { parseCartLines, type CartLine, type Referral } from '@aerodeck/shared-domain/cart';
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
  /** The orders that the site has been told of. */
  told: string[];
  referral?: Referral;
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
      told: Array.isArray(sent.told) ? sent.told : [],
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
  const handOffs = [sent, ...others].slice(0, keptCount);
  const open = handOffs.filter(({ lines }) => lines.length > 0);
  // `embed.js` reads this, to know whether there is a reason to load the rest.
  const openUntil = Math.max(0, ...open.map(({ startedAt }) => startedAt + keptMs));
  store.write({ format: 1, handOffs, openUntil });
}

/**
 * The hand-off whose second payment these lines are, even if they have been changed. One that has
 * paid for any of their products is not, as the shop would leave that line out.
 */
export function findHalfPaid(
  all: readonly SentCart[],
  wanted: readonly Line[],
): SentCart | undefined {
  const isWanted = ({ product }: Line): boolean => wanted.some((line) => line.product === product);
  return all.find(
    ({ lines, paid }) => paid.length > 0 && lines.some(isWanted) && !paid.some(isWanted),
  );
}

/**
 * Notes the lines, and gives the id under which the shop takes payment for them. `firstId` is the
 * hand-off whose second payment they are.
 */
export function startHandOff(
  wanted: readonly Line[],
  referral?: Referral,
  firstId?: string,
): string {
  const lines = parseCartLines(wanted);
  // A second try at the same lines keeps its id, so the shop resumes the order that it has.
  const all = readHandOffs();
  const earlier =
    all.find(({ id }) => id === firstId) ??
    all.find((other) => JSON.stringify(other.lines) === JSON.stringify(lines));
  const id = earlier?.id ?? randomId();
  saveHandOff({ paid: [], told: [], ...earlier, id, startedAt: Date.now(), lines, referral });
  return id;
}
