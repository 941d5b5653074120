import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { ReleaseError } from './release-error';
import type { Release, ReleaseState } from './schemas';
import { releaseKey, type ReleaseStore } from './store';

export interface Author {
  who: string;
  byToken?: true;
  why?: string;
}

export interface Change {
  state: ReleaseState;
  what: string;
}

export const emptyState: ReleaseState = { modules: {}, canaries: [], retired: {}, pruning: [] };

const attempts = 50;

/**
 * Appends one record to the log. Only one writer can create the next number; the others decide
 * again from what the winner wrote, so no change is lost and every check has seen the final state.
 * Gives nothing when `decide` finds nothing to change.
 */
export async function commit(
  store: ReleaseStore,
  { who, byToken, why = '' }: Author,
  decide: (live: ReleaseState) => Promise<Change | undefined>,
): Promise<Release | undefined> {
  const id = randomUUID();
  let live = await store.latest();
  for (let attempt = 1; attempt <= attempts; attempt++) {
    const change = await decide(live ?? emptyState);
    if (!change) return undefined;
    const { modules, canaries, retired, pruning } = change.state;
    const sequence = (live?.sequence ?? 0) + 1;
    const at = new Date().toISOString();
    const release: Release = {
      format: 1,
      sequence,
      id,
      at,
      who,
      byToken,
      why,
      what: change.what,
      modules,
      canary: canaries[0] ?? null,
      canaries,
      retired,
      pruning,
    };

    const text = Buffer.from(JSON.stringify(release, null, 2));
    if (await store.storage.create(releaseKey(sequence), text)) return release;
    const winner = await store.release(sequence);
    if (winner?.id === id) return release;
    await setTimeout(Math.random() * 20 * attempt);
    live = await store.latest(winner);
  }
  throw new ReleaseError('Other changes kept getting in first. Nothing was changed: try again.');
}
