import semver from 'semver';
import type { BuildManifest } from '../format/manifest';
import { channelProblems, importProblems, label, schemaProblems } from '../types/type-problems';
import { additionProblems } from './addition-problems';
import { findOperation, type ApiOperations } from './api-operations';
import { unfitProblems } from './unfit-builds';

export type { ApiOperations };

/**
 * What is missing or does not fit, in plain words, when a visitor may get any one of these builds
 * for each module. Every build is checked against every version of what it depends on.
 */
export function findProblems(builds: readonly BuildManifest[], api: ApiOperations): string[] {
  const hosts = builds.filter((build) => build.host);
  if (hosts.length === 0) return ['no shell is live: promote it together with the modules'];
  const shells = new Set(hosts.map(({ module }) => module));
  if (shells.size > 1) return [`${[...shells].join(' and ')} are both shells, and a shop has one`];
  return builds.flatMap((build) => [
    ...hosts.flatMap((host) => [...sharedProblems(build, host), ...importProblems(build, host)]),
    ...hosts
      .flatMap((host) => additionProblems(build, host))
      .map((problem) => `${label(build)} ${problem}`),
    ...exposeProblems(build, builds),
    ...builds
      .filter((other) => other === build || other.module !== build.module)
      .flatMap((other) => channelProblems(build, other)),
    ...apiProblems(build, api),
  ]);
}

function sharedProblems(build: BuildManifest, host: BuildManifest): string[] {
  return Object.entries(build.needs.shared).flatMap(([name, { range, exports }]) => {
    const offer = host.host?.shared[name];
    if (!offer) return [`${label(build)} imports ${name}, which ${label(host)} does not provide`];
    if (!semver.satisfies(offer.version, range, { includePrerelease: true })) {
      return [`${label(build)} needs ${name} ${range}, but ${label(host)} has ${offer.version}`];
    }
    return exports
      .filter((wanted) => !offer.exports.includes(wanted))
      .map(
        (wanted) =>
          `${label(build)} imports ${wanted} from ${name}, which ${label(host)} does not provide`,
      );
  });
}

function exposeProblems(build: BuildManifest, builds: readonly BuildManifest[]): string[] {
  return build.needs.exposes.flatMap(({ module, expose }) => {
    const has = (other: BuildManifest): boolean => Object.hasOwn(other.exposes, expose);
    const providers = module ? [] : builds.filter((other) => other.container && has(other));
    const provider = module ?? providers[0]?.module;
    if (providers.some((other) => other.module !== provider)) {
      const names = providers.map(label).sort().join(' and ');
      return [`the slot ${expose} takes one provider, but ${names} provide it`];
    }
    const versions = builds.filter((other) => other.module === provider);
    if (versions.length === 0) {
      return [
        module
          ? `${label(build)} needs the module ${module}, which is not live`
          : `${label(build)} needs the slot ${expose}, which no module provides`,
      ];
    }
    return versions
      .filter((other) => !has(other))
      .map((other) => `${label(build)} needs ${expose}, which ${label(other)} does not provide`);
  });
}

export function apiProblems(build: BuildManifest, api: ApiOperations): string[] {
  if (!api) return [];
  // A build need not call the operation: a page can bring it the same data.
  const unfit = api.flatMap((one) => (typeof one === 'string' ? [] : (one.unfitBuilds ?? [])));
  return [
    ...unfitProblems(build, unfit),
    ...build.needs.api
      .filter((operation) => !findOperation(api, operation))
      .map((operation) => `${label(build)} calls ${operation}, which the API does not provide`),
    ...schemaProblems(build, (name) => {
      const found = findOperation(api, name);
      return typeof found === 'string' ? undefined : found;
    }),
  ];
}
