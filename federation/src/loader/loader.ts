import {
  descriptionPath,
  type ReleaseDescription,
  type VersionDescription,
} from '../format/description';
import { connectContainers } from './containers';
import {
  loadScript,
  loadStylesheet,
  refetch,
  type FileAddress,
  type StyleRoot,
} from './load-files';
import { startReporting } from './reporter';

export interface LoaderOptions {
  release: ReleaseDescription;
  /** The shop's origin, or nothing on the shop's own pages. */
  shopUrl?: string;
  /** The singletons, by the name under which remotes import them. */
  shared: Record<string, object>;
  /** How a stylesheet reaches its root. By default it is linked. */
  loadStyles?: typeof loadStylesheet;
}

export interface Loaded {
  module: string;
  version: string;
  /** The exports of each expose that was asked for, all from the one version. */
  exports: unknown[];
}

export interface Loader {
  /** Loads from the released version or, when that fails, from its fallback. */
  load(module: string, exposes: readonly string[], root: StyleRoot): Promise<Loaded>;
  /** Loads ahead of need. A failure here counts against nothing. */
  prefetch(module: string, exposes: readonly string[], root: StyleRoot): void;
  /** Counts an error against a version, which stays in use. */
  blame(module: string, version: string, cause: unknown): void;
  /** Gives up a version that loaded and then threw. */
  reject(module: string, version: string, cause: unknown): void;
  /** Whether every version of the module has failed. */
  isExhausted(module: string): boolean;
  /** Forgets the module's failures, and fetches its files past the cache. */
  reset(module: string, exposes: readonly string[]): Promise<void>;
  /** The remote that has an expose of this name. */
  providerOf(expose: string): string | undefined;
}

/** A slow connection gets longer when there is no other version to turn to. */
const patienceMs = { withFallback: 8000, last: 20_000 };

/** A fallback may be older than a page or an extension, which is no fault of its own. */
const mayHave = (version: VersionDescription, exposes: readonly string[]): boolean =>
  !version.container || exposes.every((expose) => version.exposes[expose]);

export function createLoader(options: LoaderOptions): Loader {
  const { release, shopUrl = '', shared, loadStyles = loadStylesheet } = options;
  const openExpose = connectContainers(shared);
  const failed = new Set<VersionDescription>();

  function versionsOf(module: string): VersionDescription[] {
    const released = release.modules[module];
    return released ? [released, ...(released.fallback ? [released.fallback] : [])] : [];
  }
  const usable = (module: string): VersionDescription[] =>
    versionsOf(module).filter((version) => !failed.has(version));

  const folderOf = ({ url }: VersionDescription): string =>
    url.startsWith('/') ? shopUrl + url : url;

  function filesOf(
    version: VersionDescription,
    exposes: readonly string[],
  ): Record<'scripts' | 'styles', FileAddress[]> {
    const address = (file: string): FileAddress => ({
      url: folderOf(version) + file,
      integrity: version.integrity[file],
    });
    const assets = exposes.flatMap((expose) => version.exposes[expose] ?? []);
    return {
      scripts: [version.container?.entry ?? [], ...assets.map(({ scripts }) => scripts)]
        .flat()
        .map(address),
      styles: assets.flatMap(({ styles }) => styles).map(address),
    };
  }

  async function describe(module: string, version: VersionDescription, ms: number): Promise<void> {
    const url = `${shopUrl}${descriptionPath}/${module}/${version.version}`;
    const answer = await fetch(url, { signal: AbortSignal.timeout(ms) });
    if (!answer.ok) throw new Error(`${url} answered ${answer.status}`);
    Object.assign(version, await answer.json());
  }

  // Chunks queue up until their entry has run, so all files can load at once.
  async function fetchFiles(
    module: string,
    version: VersionDescription,
    exposes: readonly string[],
    root: StyleRoot,
    timeoutMs: number,
  ): Promise<void> {
    if (!version.container) await describe(module, version, timeoutMs);
    const { scripts, styles } = filesOf(version, exposes);
    await Promise.all([
      ...scripts.map((file) => loadScript(file, timeoutMs)),
      ...styles.map((file) => loadStyles(file, root, timeoutMs)),
    ]);
  }

  const { shell } = release.modules;
  const report = shell && !release.trial ? startReporting(shopUrl, folderOf(shell)) : undefined;

  function blame(module: string, version: string, cause: unknown): void {
    console.warn(`${module} ${version} failed.`, cause);
    report?.(module, version, cause);
  }

  function reject(module: string, name: string, cause: unknown): void {
    const version = usable(module).find((candidate) => candidate.version === name);
    if (!version) return;
    failed.add(version);
    blame(module, name, cause);
  }

  async function load(
    module: string,
    exposes: readonly string[],
    root: StyleRoot,
  ): Promise<Loaded> {
    const [version, next] = usable(module).filter((candidate) => mayHave(candidate, exposes));
    if (!version) throw new Error(`No version of the ${module} module could be loaded.`);
    try {
      const timeoutMs = next ? patienceMs.withFallback : patienceMs.last;
      await fetchFiles(module, version, exposes, root, timeoutMs);
      if (!mayHave(version, exposes)) return load(module, exposes, root);
      const located = { ...version, url: folderOf(version) };
      const exports = await Promise.all(exposes.map((expose) => openExpose(located, expose)));
      report?.(module, version.version);
      return { module, version: version.version, exports };
    } catch (error) {
      reject(module, version.version, error);
      return load(module, exposes, root);
    }
  }

  return {
    load,
    blame,
    reject,
    isExhausted: (module) => usable(module).length === 0,
    prefetch(module, exposes, root) {
      const [version] = usable(module);
      if (version)
        fetchFiles(module, version, exposes, root, patienceMs.withFallback).catch(() => {});
    },
    async reset(module, exposes) {
      const versions = versionsOf(module).filter((version) => failed.has(version));
      const files = versions.flatMap((version) => Object.values(filesOf(version, exposes)).flat());
      await Promise.allSettled(files.map((file) => refetch(file, patienceMs.withFallback)));
      for (const version of versions) failed.delete(version);
    },
    providerOf: (expose) =>
      Object.entries(release.modules).find(
        ([, { container, exposes }]) => container && exposes[expose],
      )?.[0],
  };
}
