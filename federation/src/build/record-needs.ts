import semver from 'semver';
import webpack, {
  type Dependency,
  type Module,
  type ModuleGraph,
  type WebpackPluginInstance,
} from 'webpack';
import type { Needs } from '../format/manifest';
import { installedVersion, type Project } from './project';
import { isOurs, kitEntries, singletonFile } from './singletons';

const name = 'record-needs';

/** Reads from the bundle which of the host's packages and exports a build needs. */
export function recordShared(project: Project): {
  plugin: WebpackPluginInstance;
  shared(): Needs['shared'];
} {
  const shared = new Map<string, Set<string>>();

  function readModule(module: Module, graph: ModuleGraph, file: string): void {
    // A library may probe for exports that React never had, so only the version range binds it.
    const ours = isOurs(file);
    for (const { dependency, module: target } of graph.getOutgoingConnections(module)) {
      if (!dependency || target?.type !== 'consume-shared-module') continue;
      const { request: written, ids } = dependency as Dependency & {
        request: string;
        ids?: string[];
      };
      const request = kitEntries[written] ?? written;
      const exports = shared.get(request) ?? new Set();
      if (ours && ids?.[0]) exports.add(ids[0]);
      shared.set(request, exports);
    }
  }

  const plugin: WebpackPluginInstance = {
    apply(compiler) {
      compiler.hooks.thisCompilation.tap(name, (compilation) => {
        compilation.hooks.finishModules.tap(name, (modules) => {
          for (const module of modules) {
            const file = module.nameForCondition();
            if (!file) continue;
            if (project.config.kind === 'remote' && singletonFile.test(file)) {
              const message = `A remote must use the host's copy, but this build bundles ${file}.`;
              compilation.errors.push(new webpack.WebpackError(message));
            }
            readModule(module, compilation.moduleGraph, file);
          }
        });
      });
    },
  };

  const needs = (): Needs['shared'] =>
    Object.fromEntries(
      [...shared.keys()].sort().map((request) => {
        const version = installedVersion(project.dir, request);
        const range = `^${semver.major(version)}.${semver.minor(version)}.0`;
        return [request, { range, exports: [...(shared.get(request) ?? [])].sort() }];
      }),
    );
  return { plugin, shared: needs };
}
