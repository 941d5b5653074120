import { z } from 'zod';
import { promote, promoteCanary, type ChangeOptions } from './promote';
import { retire } from './retire';
import { rollback, withdraw } from './rollback';
import { moduleName, versionName, type Release } from './schemas';
import type { ReleaseStore } from './store';

export const longestWhy = 2000;

const name = { module: moduleName, version: versionName };
const why = z.string().max(longestWhy).optional();
const continuing = z.boolean().optional();
const some = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> => z.array(item).min(1).max(100);

export const changeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('promote'), versions: some(z.object(name)), continuing, why }),
  z.object({ kind: z.literal('canary'), ...name, percent: z.number(), continuing, why }),
  z.object({ kind: z.literal('withdraw'), ...name, why }),
  z.object({
    kind: z.literal('rollback'),
    modules: some(moduleName),
    from: versionName.optional(),
    why,
  }),
  z.object({ kind: z.literal('retire'), module: moduleName, why }),
]);

/** A change to what is live, as data, so that it can be made here or sent to the shop. */
export type ReleaseChange = z.infer<typeof changeSchema>;

export function modulesOf(change: ReleaseChange): string[] {
  if (change.kind === 'promote') return change.versions.map(({ module }) => module);
  return change.kind === 'rollback' ? change.modules : [change.module];
}

/** Gives nothing when there is nothing left to change. */
export function applyChange(
  store: ReleaseStore,
  change: ReleaseChange,
  given: ChangeOptions,
): Promise<Release | undefined> {
  const options = { ...change, ...given };
  switch (change.kind) {
    case 'promote':
      return promote(store, change.versions, options);
    case 'canary':
      return promoteCanary(store, change, change.percent, options);
    case 'withdraw':
      return withdraw(store, change, options);
    case 'rollback':
      return rollback(store, change.modules, options);
    case 'retire':
      return retire(store, change.module, options);
  }
}
