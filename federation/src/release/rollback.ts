import { canaryOf, withoutCanaries } from './canaries';
import { commit, type Change } from './commit';
import type { ChangeOptions } from './promote';
import { verifyStored } from './publish';
import { ReleaseError } from './release-error';
import type { Release, ReleaseState } from './schemas';
import { requireLive, requireManifest, settle } from './settle';
import type { ReleaseStore, VersionName } from './store';

export interface RollbackOptions extends ChangeOptions {
  /** Changes nothing unless the module's canary or live version is still this one. */
  from?: string;
}

/** The version that a rollback would take away. */
function leavingVersion(state: ReleaseState, module: string): string {
  return (canaryOf(state, module) ?? requireLive(state, module)).version;
}

/**
 * Takes each module one step back, all at once: its canary is withdrawn if it has one, and
 * otherwise its previous version goes live. The version left behind is never used as a fallback.
 */
export function rollback(
  store: ReleaseStore,
  moduleNames: readonly string[],
  options: RollbackOptions,
): Promise<Release | undefined> {
  let intended: string | undefined;
  return commit(store, options, async (live) => {
    const { from } = options;
    if (from !== undefined && (await hasLeft(store, live, moduleNames, from))) return undefined;
    let state = live;
    const steps: string[] = [];
    for (const module of new Set(moduleNames)) {
      const canary = canaryOf(state, module);
      const step = canary ? withoutCanary(state, canary) : await stepBack(store, state, module);
      state = step.state;
      steps.push(step.what);
    }
    const what = steps.join(', ');
    // Someone who got in first may have done this already, and one more step would go too far.
    if (what !== (intended ??= what)) {
      throw new ReleaseError(
        'Another change got in first. See aerodeck release status, then decide again.',
      );
    }
    return { state: await settle(store, live, state, options.api), what };
  });
}

async function hasLeft(
  store: ReleaseStore,
  live: ReleaseState,
  [module, another]: readonly string[],
  version: string,
): Promise<boolean> {
  if (!module || another) throw new ReleaseError('With --from, name one module.');
  await requireManifest(store, { module, version });
  if (canaryOf(live, module) && requireLive(live, module).version === version) {
    throw new ReleaseError(`${module} has a canary. Roll that back first.`);
  }
  return leavingVersion(live, module) !== version;
}

/** Ends this canary. Gives nothing when it has already ended. */
export function withdraw(
  store: ReleaseStore,
  name: VersionName,
  options: ChangeOptions,
): Promise<Release | undefined> {
  return commit(store, options, async (live) => {
    if (canaryOf(live, name.module)?.version !== name.version) return undefined;
    const { state, what } = withoutCanary(live, name);
    return { state: await settle(store, live, state, options.api), what };
  });
}

function withoutCanary(state: ReleaseState, { module, version }: VersionName): Change {
  return { state: withoutCanaries(state, module), what: `withdraw canary ${module} ${version}` };
}

async function stepBack(store: ReleaseStore, state: ReleaseState, module: string): Promise<Change> {
  const current = requireLive(state, module);
  const [version, ...previous] = current.previous;
  if (!version) {
    const { adds } = await requireManifest(store, { module, version: current.version });
    const advice = adds ? ` To take it out of the shop: aerodeck release retire ${module}` : '';
    throw new ReleaseError(`${module} has no earlier version to go back to.${advice}`);
  }
  await verifyStored(store, await requireManifest(store, { module, version }));
  return {
    state: { ...state, modules: { ...state.modules, [module]: { version, previous } } },
    what: `roll back ${module} from ${current.version} to ${version}`,
  };
}
