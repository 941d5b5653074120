import type { ReleaseDescription, VersionDescription } from '../format/description';
import type { BuildManifest } from '../format/manifest';
import { versionKey } from '../release/store';
import type { LiveModule } from './live-release';

/** The versions that one visitor gets. */
export interface Selection {
  /** Equal for visitors who get the same. */
  key: string;
  modules: Map<string, LiveModule>;
  preview?: BuildManifest;
  /** Modules that a development server provides instead. */
  dev: Map<string, VersionDescription>;
}

export function describeRelease(selection: Selection, filesUrl: string): ReleaseDescription {
  const modules = [...selection.modules].map(([name, { build, fallback }]) => [
    name,
    selection.dev.get(name) ?? {
      ...describeVersion(build, filesUrl),
      ...(fallback && { fallback: describeVersion(fallback, filesUrl) }),
    },
  ]);
  return {
    format: 1,
    modules: Object.fromEntries(modules) as ReleaseDescription['modules'],
    ...((selection.preview || selection.dev.size > 0) && { trial: true }),
  };
}

function describeVersion(build: BuildManifest, filesUrl: string): VersionDescription {
  const { version, container, exposes } = build;
  const assets = Object.values(exposes).flatMap(({ scripts, styles }) => [...scripts, ...styles]);
  const files = container ? [container.entry, ...assets] : assets;
  return {
    version,
    url: filesUrl + versionKey(build).slice('modules'.length),
    container,
    exposes,
    integrity: Object.fromEntries(files.map((file) => [file, build.files[file]?.integrity ?? ''])),
  };
}
