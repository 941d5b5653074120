import { readFileSync } from 'node:fs';
import path from 'node:path';
import semver from 'semver';
import webpack, {
  type Dependency,
  type Module,
  type ModuleGraph,
  type WebpackPluginInstance,
} from 'webpack';
import type { Needs } from '../format/manifest';
import { installedVersion, type Project } from './project';
import { kitEntries, singletonFile } from './singletons';

const name = 'record-needs';
// After `<` the literal only names a type, and calls nothing.
const apiOperation = /(?<!<)'((?:GET|POST|PUT|PATCH|DELETE) \/api\/[^'\s]*)'/g;
const slotName = /<Slot\s+name="([^"]+)"/g;

/** Reads from the code itself what a build needs of the host, of other modules and of the API. */
export function recordNeeds(project: Project): { plugin: WebpackPluginInstance; needs(): Needs } {
  const shared = new Map<string, Set<string>>();
  const api = new Set<string>();
  const slots = new Set<string>();

  function readModule(module: Module, graph: ModuleGraph, file: string): void {
    // A library may probe for exports that React never had, so only the version range binds it.
    const ours = !file.includes(`${path.sep}node_modules${path.sep}`);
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
    if (ours && /\.tsx?$/.test(file)) {
      const text = readFileSync(file, 'utf8');
      for (const [, operation = ''] of text.matchAll(apiOperation)) api.add(operation);
      for (const [, slot = ''] of text.matchAll(slotName)) slots.add(slot);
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

  const needs = (): Needs => ({
    shared: Object.fromEntries(
      [...shared.keys()].sort().map((request) => {
        const version = installedVersion(project.dir, request);
        const range = `^${semver.major(version)}.${semver.minor(version)}.0`;
        return [request, { range, exports: [...(shared.get(request) ?? [])].sort() }];
      }),
    ),
    exposes: [...slots].sort().map((expose) => ({ expose })),
    api: [...api].sort(),
  });
  return { plugin, needs };
}
