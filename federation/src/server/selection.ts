import type { Additions } from '../format/additions';
import type {
  ModuleDescription,
  ReleaseDescription,
  VersionDescription,
} from '../format/description';
import type { BuildManifest } from '../format/manifest';
import { versionKey, type VersionName } from '../release/store';
import type { LiveModule } from './live-release';

/** The versions that one visitor gets. */
export interface Selection {
  /** Equal for visitors who get the same. */
  key: string;
  modules: Map<string, LiveModule>;
  preview?: VersionName;
  /** Modules that a development server provides instead. */
  dev: Map<string, ModuleDescription>;
}

export function additionsOf(selection: Selection, module: string): Additions | undefined {
  return (selection.dev.get(module) ?? selection.modules.get(module)?.build)?.adds;
}

/** With `page`, it leaves out what only the loading of other modules' additions would need. */
export function describeRelease(
  selection: Selection,
  filesUrl: string,
  page?: { module: string | undefined },
): ReleaseDescription {
  const modules = [...selection.modules].map(([name, { build, fallback }]) => {
    const brief = page && page.module !== name && onlyAdds(build);
    const describe = brief ? describeBriefly : describeVersion;
    const description: ModuleDescription = {
      ...describe(build, filesUrl),
      fallback: fallback && describe(fallback, filesUrl),
      adds: build.adds && withoutDescriptions(build.adds),
    };
    return [name, description] as const;
  });
  return {
    format: 1,
    modules: Object.fromEntries([...modules, ...selection.dev]),
    ...((selection.preview || selection.dev.size > 0) && { trial: true }),
  };
}

/** Whether the build has no slot, and no page that the shell's own routes lead to. */
function onlyAdds({ adds, exposes }: BuildManifest): boolean {
  return !!adds && Object.keys(exposes).length === adds.pages.length + adds.extensions.length;
}

// They are for search engines, which get each with its own page.
function withoutDescriptions(adds: Additions): Additions {
  return { ...adds, pages: adds.pages.map(({ description, noindex, ...page }) => page) };
}

function describeBriefly(build: BuildManifest, filesUrl: string): VersionDescription {
  const url = filesUrl + versionKey(build).slice('modules'.length);
  return { version: build.version, url, exposes: {}, integrity: {} };
}

export function describeVersion(build: BuildManifest, filesUrl: string): VersionDescription {
  const { container, exposes } = build;
  const assets = Object.values(exposes).flatMap(({ scripts, styles }) => [...scripts, ...styles]);
  const files = container ? [container.entry, ...assets] : assets;
  return {
    ...describeBriefly(build, filesUrl),
    container,
    exposes,
    integrity: Object.fromEntries(files.map((file) => [file, build.files[file]?.integrity ?? ''])),
  };
}
