import { canaryOf, withoutCanaries } from './canaries';
import type { ApiOperations } from './compatibility';
import { commit, type Author } from './commit';
import { verifyStored } from './publish';
import { ReleaseError } from './release-error';
import type { Release, ReleaseState } from './schemas';
import { requireManifest, settle } from './settle';
import { versionKey, type ReleaseStore, type VersionName } from './store';

export interface ChangeOptions extends Author {
  api?: ApiOperations;
}

export interface CanaryOptions extends ChangeOptions {
  /** Refuses unless this version is still the canary, so that a rollout never undoes a withdrawal. */
  continuing?: boolean;
}

const previousKept = 20;

/** Makes the versions live for everyone, all at once. Gives nothing when they already are. */
export async function promote(
  store: ReleaseStore,
  names: readonly VersionName[],
  options: CanaryOptions,
): Promise<Release | undefined> {
  if (new Set(names.map(({ module }) => module)).size < names.length) {
    throw new ReleaseError('Name each module once.');
  }
  for (const name of names) await verifyStored(store, await requireManifest(store, name));

  return commit(store, options, async (live) => {
    for (const name of names) checkPromotable(live, name, options);
    const changed = names.filter(
      ({ module, version }) => live.modules[module]?.version !== version,
    );
    const endsCanary = names.some(({ module }) => canaryOf(live, module));
    if (changed.length === 0 && !endsCanary) return undefined;

    const modules = { ...live.modules };
    const retired = { ...live.retired };
    for (const { module, version } of changed) {
      delete retired[module];
      const before = modules[module];
      const previous = before ? [before.version, ...before.previous] : [];
      modules[module] = {
        version,
        previous: previous.filter((older) => older !== version).slice(0, previousKept),
      };
    }
    const next = withoutCanaries(
      { ...live, modules, retired },
      ...names.map(({ module }) => module),
    );
    return {
      state: await settle(store, live, next, options.api),
      what: `promote ${names.map(({ module, version }) => `${module} ${version}`).join(', ')}`,
    };
  });
}

/** Gives one version of a module to a share of the visitors, or changes that share. */
export async function promoteCanary(
  store: ReleaseStore,
  name: VersionName,
  percent: number,
  options: CanaryOptions,
): Promise<Release | undefined> {
  const { module, version } = name;
  if (!(percent > 0 && percent < 100)) {
    throw new ReleaseError('A canary takes a percentage above 0 and below 100.');
  }
  await verifyStored(store, await requireManifest(store, name));

  return commit(store, options, async (live) => {
    checkPromotable(live, name, options);
    const canary = canaryOf(live, module);
    const stable = live.modules[module]?.version;
    if (!stable) throw new ReleaseError(`${module} has no live version to compare a canary with.`);
    if (stable === version) throw new ReleaseError(`${module} ${version} is already live.`);
    if (canary && canary.version !== version) {
      throw new ReleaseError(
        `A module has one canary at a time, and ${module} ${canary.version} is at ${canary.percent}%. Promote it or roll it back first.`,
      );
    }
    if (canary?.percent === percent) return undefined;
    const since = canary?.since ?? new Date().toISOString();
    const others = withoutCanaries(live, module).canaries;
    const next = { ...live, canaries: [...others, { module, version, percent, since }] };
    return {
      state: await settle(store, live, next, options.api),
      what: `canary ${module} ${version} at ${percent}%`,
    };
  });
}

function checkPromotable(live: ReleaseState, name: VersionName, options: CanaryOptions): void {
  const label = `${name.module} ${name.version}`;
  if (live.pruning.some((pruned) => versionKey(pruned) === versionKey(name))) {
    throw new ReleaseError(`${label} is being pruned.`);
  }
  if (options.continuing && canaryOf(live, name.module)?.version !== name.version) {
    throw new ReleaseError(`${label} is no longer the canary. See aerodeck release history.`);
  }
}
