import { ModuleFederation } from '@module-federation/enhanced/runtime';
import type { VersionDescription } from '../format/description';

/** Evaluates an expose of a container whose scripts have loaded. */
export type OpenExpose = (version: VersionDescription, expose: string) => Promise<unknown>;

export function connectContainers(shared: Record<string, object>): OpenExpose {
  // Not `createInstance`, which would use the constructor of another federation on the same page.
  const runtime = new ModuleFederation({ name: 'aerodeck_host', remotes: [] });
  // Each singleton has one provider, checked at release, so the runtime's negotiation is left out
  // of the build and the scope is written in the form that containers read.
  const scope = Object.entries(shared).map(([name, exports]) => [
    name,
    { 0: { get: () => () => exports, loaded: true } },
  ]);
  runtime.initShareScopeMap('default', Object.fromEntries(scope));

  return async ({ container, url }, expose) => {
    // A script that throws still fires `load`, and leaves no container behind.
    if (!container || !(globalThis as Record<string, unknown>)[container.name]) {
      throw new Error(`The entry in ${url} did not run`);
    }
    const { name, entry } = container;
    if (!runtime.options.remotes.some((remote) => remote.name === name)) {
      runtime.registerRemotes([{ name, entry: url + entry, entryGlobalName: name }]);
    }
    return runtime.loadRemote(`${name}/${expose}`);
  };
}
