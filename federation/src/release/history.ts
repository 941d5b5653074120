import type { z } from 'zod';
import { recordSchema } from './schemas';
import type { ReleaseStore } from './store';

export const historyEntrySchema = recordSchema.pick({
  sequence: true,
  at: true,
  who: true,
  byToken: true,
  what: true,
  why: true,
});

export type HistoryEntry = z.infer<typeof historyEntrySchema>;

/** Who changed what, newest first. */
export async function readHistory(store: ReleaseStore, limit: number): Promise<HistoryEntry[]> {
  const entries: HistoryEntry[] = [];
  for await (const release of store.history()) {
    if (entries.push(historyEntrySchema.parse(release)) >= limit) break;
  }
  return entries;
}
