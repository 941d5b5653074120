import type { Loader } from '../../federation/src/loader/loader';

/** Filled in by the twin's build: a plain `import()` for every expose of every module. */
declare const importers: Record<string, Record<string, () => Promise<unknown>>>;

/** Stands in for the federation's loader, so that the modules are ordinary chunks of one app. */
export function createLoader(): Loader {
  const importAll = (module: string, exposes: readonly string[]) =>
    Promise.all(exposes.map((expose) => importers[module][expose]()));
  return {
    load: async (module, exposes) => ({
      module,
      version: 'twin',
      exports: await importAll(module, exposes),
    }),
    prefetch: (module, exposes) => void importAll(module, exposes),
    reject(_module, _version, cause) {
      throw cause;
    },
    isExhausted: () => false,
    reset: async () => {},
    providerOf: (expose) => Object.keys(importers).find((module) => expose in importers[module]),
  };
}
