import type { VersionDescription } from '../format/description';

/** Evaluates an expose of a container whose scripts have loaded. */
export type OpenExpose = (version: VersionDescription, expose: string) => Promise<unknown>;

/** Module Federation's interface of a remote. */
interface Container {
  init(scope: object): unknown;
  get(expose: string): Promise<() => unknown>;
}

/**
 * Speaks to containers directly. The federation runtime would add 9 kB to find remotes and agree on
 * shared versions, both of which the release has settled.
 */
export function connectContainers(shared: Record<string, object>): OpenExpose {
  const scope = Object.fromEntries(
    Object.entries(shared).map(([name, exports]) => [
      name,
      { 0: { get: () => () => exports, loaded: true } },
    ]),
  );

  return async ({ container, url }, expose) => {
    const remote = container && (globalThis as Record<string, unknown>)[container.name];
    // A script that throws still fires `load`, and leaves no container behind.
    if (!remote) throw new Error(`The entry in ${url} did not run`);
    // A container takes the same scope any number of times.
    await (remote as Container).init(scope);
    return (await (remote as Container).get(`./${expose}`))();
  };
}
