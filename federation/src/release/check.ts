import type { BuildManifest } from '../format/manifest';
import { matchRoute } from '../format/match-route';
import { channels } from '../format/shape';
import { label } from '../types/type-problems';
import { typesOf } from '../types/types-of';
import { emptyState } from './commit';
import { apiProblems, type ApiOperations } from './compatibility';
import { newProblems, requireManifest, servedBuilds } from './settle';
import { ReleaseError } from './release-error';
import type { ReleaseStore } from './store';

export interface CheckResult {
  /** What `promote` would refuse these builds for. */
  problems: string[];
  warnings: string[];
}

const toleratedGrowth = 0.1;

/** Tests builds against what is live, as if they were promoted together. It changes nothing. */
export async function check(
  store: ReleaseStore,
  candidates: readonly BuildManifest[],
  api: ApiOperations,
): Promise<CheckResult> {
  const live = (await store.latest()) ?? emptyState;
  const served = await servedBuilds(store, live);
  const others = served.filter(
    ({ module }) => !candidates.some((build) => build.module === module),
  );
  const together = [...others, ...candidates];
  // A fault that is live blocks no other module's change, but the build that has it does not fit.
  const own = candidates.flatMap((build) => apiProblems(build, api));
  return {
    problems: [...new Set([...(await newProblems(store, live, together, api)), ...own])],
    warnings: candidates.flatMap((build) => {
      const stable = served.find(({ module }) => module === build.module);
      return [
        ...(stable ? growthWarnings(stable, build) : []),
        ...unshownWarnings(build, together),
        ...deadLinkWarnings(build, together),
      ];
    }),
  };
}

/** Tests an API against every build that a visitor can get: live, canary or fallback. */
export async function checkServer(store: ReleaseStore, api: ApiOperations): Promise<CheckResult> {
  const live = await store.latest();
  if (!live) throw new ReleaseError('Nothing is live in this release store.');
  const fallbacks = Object.entries(live.modules).flatMap(([module, { fallback }]) =>
    fallback ? requireManifest(store, { module, version: fallback }) : [],
  );
  const [served, reserves] = await Promise.all([servedBuilds(store, live), Promise.all(fallbacks)]);
  return {
    problems: [
      ...served.flatMap((build) => apiProblems(build, api)),
      ...reserves.flatMap((build) => apiProblems(build, api).map((one) => `the fallback ${one}`)),
    ],
    warnings: [],
  };
}

function unshownWarnings(build: BuildManifest, builds: readonly BuildManifest[]): string[] {
  return (build.adds?.extensions ?? [])
    .filter(({ point }) => !builds.some((other) => typesOf(other).gives[channels.point + point]))
    .map(({ point }) => `${label(build)} extends ${point}, which no live module shows`);
}

function deadLinkWarnings(build: BuildManifest, builds: readonly BuildManifest[]): string[] {
  const pages = builds.flatMap(({ host, adds }) => [
    ...(host?.routes ?? []),
    ...(adds?.pages ?? []),
  ]);
  return (build.adds?.links ?? [])
    .filter(({ to }) => !matchRoute(pages, to.replace(/[?#].*/, '')))
    .map(({ place, to }) => `${label(build)} links to ${to} in the ${place}, and no page is there`);
}

/** The brotli bytes that a first visit downloads of this build to show one expose. */
export function firstLoadSize(build: BuildManifest, expose: string): number {
  const { scripts = [], styles = [] } = build.exposes[expose] ?? {};
  return [build.container?.entry ?? [], scripts, styles]
    .flat()
    .reduce(
      (size, file) => size + ((build.files[`${file}.br`] ?? build.files[file])?.size ?? 0),
      0,
    );
}

function growthWarnings(stable: BuildManifest, build: BuildManifest): string[] {
  const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
  return Object.keys(build.exposes)
    .filter((expose) => Object.hasOwn(stable.exposes, expose))
    .flatMap((expose) => {
      const [before, after] = [firstLoadSize(stable, expose), firstLoadSize(build, expose)];
      return after >= before * (1 + toleratedGrowth)
        ? `the first load of ${expose} in ${build.module} grows from ${kB(before)} to ${kB(after)}`
        : [];
    });
}
