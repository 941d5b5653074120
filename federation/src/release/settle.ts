import type { BuildManifest } from '../format/manifest';
import { findProblems, type ApiOperations } from './compatibility';
import { ReleaseError } from './release-error';
import type { ReleaseState } from './schemas';
import type { ReleaseStore, VersionName } from './store';

export class IncompatibleError extends ReleaseError {
  readonly problems: string[];

  constructor(problems: string[]) {
    super(`Refused: ${problems.join('; ')}.`);
    this.problems = problems;
  }
}

export async function requireManifest(
  store: ReleaseStore,
  name: VersionName,
): Promise<BuildManifest> {
  const manifest = await store.manifest(name);
  if (manifest) return manifest;
  const live = await store.latest();
  const modules = Object.keys({ ...live?.modules, ...live?.retired });
  throw new ReleaseError(
    modules.length > 0 && !modules.includes(name.module)
      ? `There is no module ${name.module}. The modules are ${modules.join(', ')}.`
      : `${name.module} ${name.version} has not been published.`,
  );
}

export function requireLive(state: ReleaseState, module: string): ReleaseState['modules'][string] {
  const entry = Object.hasOwn(state.modules, module) ? state.modules[module] : undefined;
  if (entry) return entry;
  throw new ReleaseError(
    Object.hasOwn(state.retired, module)
      ? `${module} is retired. To bring it back: aerodeck release promote ${module} ${state.retired[module]}`
      : `There is no live module ${module}. The live modules are: ${Object.keys(state.modules).join(', ') || 'none'}.`,
  );
}

/** The stable builds and the canaries: what a visitor gets while nothing fails. */
export function servedBuilds(store: ReleaseStore, state: ReleaseState): Promise<BuildManifest[]> {
  const stable = Object.entries(state.modules).map(([module, { version }]) => ({
    module,
    version,
  }));
  return Promise.all([...stable, ...state.canaries].map((name) => requireManifest(store, name)));
}

/** The problems of `builds` that the live release does not have already. */
export async function newProblems(
  store: ReleaseStore,
  live: ReleaseState,
  builds: readonly BuildManifest[],
  api: ApiOperations,
): Promise<string[]> {
  // A fault that is live, an operation that the API dropped say, must not block its own repair.
  const served = await servedBuilds(store, live);
  const known = served.length > 0 ? findProblems(served, api) : [];
  return [...new Set(findProblems(builds, api))].filter((problem) => !known.includes(problem));
}

/** Refuses a state in which something needed is missing, and chooses each remote's fallback. */
export async function settle(
  store: ReleaseStore,
  live: ReleaseState,
  next: ReleaseState,
  api: ApiOperations,
): Promise<ReleaseState> {
  const builds = await servedBuilds(store, next);
  const problems = await newProblems(store, live, builds, api);
  if (problems.length > 0) throw new IncompatibleError(problems);

  const accepted = new Set(findProblems(builds, api));
  const modules: ReleaseState['modules'] = {};
  for (const [module, { version, previous }] of Object.entries(next.modules)) {
    modules[module] = { version, previous };
    for (const older of previous) {
      const build = await store.manifest({ module, version: older });
      if (!build?.container) continue;
      if (findProblems([...builds, build], api).some((problem) => !accepted.has(problem))) continue;
      builds.push(build);
      modules[module] = { version, previous, fallback: older };
      break;
    }
  }
  return { ...next, modules };
}
