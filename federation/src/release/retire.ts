import { withoutCanaries } from './canaries';
import { commit } from './commit';
import type { ChangeOptions } from './promote';
import type { Release } from './schemas';
import { requireLive, settle } from './settle';
import type { ReleaseStore } from './store';

/**
 * Takes a module out of the shop with its canary, unless another needs it. Gives nothing when it is
 * out already. Its files stay, for open tabs and for the promotion that brings it back.
 */
export function retire(
  store: ReleaseStore,
  module: string,
  options: ChangeOptions,
): Promise<Release | undefined> {
  return commit(store, options, async (live) => {
    if (Object.hasOwn(live.retired, module)) return undefined;
    const { version } = requireLive(live, module);
    const modules = { ...live.modules };
    delete modules[module];
    const retired = { ...live.retired, [module]: version };
    const next = withoutCanaries({ ...live, modules, retired }, module);
    return {
      state: await settle(store, live, next, options.api),
      what: `retire ${module} ${version}`,
    };
  });
}
