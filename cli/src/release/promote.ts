import {
  IncompatibleError,
  promote,
  promoteCanary,
  rollback,
  servedBuilds,
  type Release,
  type ReleaseStore,
} from '@aerodeck/federation/release';
import { printData } from '../output';
import { readApiOperations } from './api-operations';
import { authorOf, openContext, parseVersionNames, type ChangeFlags } from './context';

interface PromoteFlags extends ChangeFlags {
  percent?: number;
  openapi?: string;
}

export async function runPromote(words: string[], flags: PromoteFlags): Promise<void> {
  const names = parseVersionNames(words);
  const { percent = 100 } = flags;
  const [canary] = percent < 100 ? names : [];
  if (canary && names.length > 1) throw new Error('A canary is one version of one module.');

  const { settings, store } = await openContext();
  let unread: Error | undefined;
  const api = await readApiOperations(settings, flags.openapi).catch((error: Error) => {
    if (flags.openapi) throw error;
    unread = error;
    return operationsInUse(store);
  });
  const options = { ...authorOf(flags), api };
  try {
    printChange(
      flags,
      await (canary
        ? promoteCanary(store, canary, percent, options)
        : promote(store, names, options)),
    );
  } catch (error) {
    if (!unread || !(error instanceof IncompatibleError)) throw error;
    throw new Error(
      `${error.message} ${unread.message} Only those in use were counted: see --openapi.`,
      { cause: error },
    );
  }
}

export async function runRollback(modules: string[], flags: PromoteFlags): Promise<void> {
  const { settings, store } = await openContext();
  // A rollback is most needed when the shop is unwell, so it does not wait for the shop.
  const api = await readApiOperations(settings, flags.openapi).catch((error: Error) => {
    if (flags.openapi) throw error;
    console.warn(`${error.message} They are not checked.`);
    return undefined;
  });
  printChange(flags, await rollback(store, modules, { ...authorOf(flags), api }));
}

/** While the shop is silent, the operations that live modules call are the only ones known of. */
async function operationsInUse(store: ReleaseStore): Promise<string[] | undefined> {
  const live = await store.latest();
  return live && (await servedBuilds(store, live)).flatMap(({ needs }) => needs.api);
}

function printChange(flags: ChangeFlags, release: Release | undefined): void {
  printData(flags, { changed: release !== undefined, release }, () =>
    release ? `Release ${release.sequence}: ${release.what}` : 'That is already live.',
  );
}
