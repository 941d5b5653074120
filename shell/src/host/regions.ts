import {
  extensionPrefix,
  type Loaded,
  type Loader,
  type StyleRoot,
} from '@aerodeck/federation/loader';
import { createContext, type ComponentType } from 'react';
import { createStore, type StoreApi } from 'zustand';
import { sessionModule, type SessionStarter } from './session-starter';

export interface RegionName {
  module: string;
  expose: string;
}

export type RegionState =
  | { status: 'ready'; version: string; exports: { default: ComponentType<object> } }
  | { status: 'failed'; retrying: boolean };

/** The pages and slots shown under one root, and how the loading of each has ended. */
export interface Regions {
  states: StoreApi<Partial<Record<string, RegionState>>>;
  /** Never rejects: a failure becomes the region's state. */
  open(name: RegionName): Promise<void>;
  /** The same for a link, which gives a module that failed earlier another chance. */
  visit(name: RegionName): Promise<void>;
  prefetch(name: RegionName): void;
  /** Turns to the module's fallback after a version has thrown. */
  reject(name: RegionName, version: string, cause: unknown): void;
  retry(name: RegionName): Promise<void>;
}

export const RegionsContext = createContext<Regions | undefined>(undefined);

export const regionKey = ({ module, expose }: RegionName): string => `${module}/${expose}`;

interface RegionSources {
  loader: Loader;
  session: SessionStarter;
  root: StyleRoot;
  /** Loads a page that is part of the shell itself. */
  loadOwn?(page: string): Promise<Loaded>;
}

export function createRegions({ loader, session, root, loadOwn }: RegionSources): Regions {
  const states = createStore<Partial<Record<string, RegionState>>>(() => ({}));
  const stateOf = (name: RegionName): RegionState | undefined => states.getState()[regionKey(name)];
  const set = (name: RegionName, state?: RegionState): void =>
    states.setState({ [regionKey(name)]: state });
  const exposesOf = ({ module, expose }: RegionName): string[] =>
    module === sessionModule ? [expose, 'session'] : [expose];

  function load({ module, expose }: RegionName): Promise<Loaded> {
    if (module === 'shell' && loadOwn) return loadOwn(expose);
    return (module === sessionModule ? session.loadWith : loader.load)(module, [expose], root);
  }

  async function open(name: RegionName): Promise<void> {
    if (stateOf(name)?.status === 'ready') return;
    try {
      const { version, exports } = await load(name);
      set(name, {
        status: 'ready',
        version,
        exports: exports[0] as { default: ComponentType<object> },
      });
    } catch {
      set(name, { status: 'failed', retrying: false });
    }
  }

  return {
    states,
    open,
    async visit(name) {
      const state = stateOf(name);
      if (state?.status === 'ready') return;
      if (state || loader.isExhausted(name.module))
        await loader.reset(name.module, exposesOf(name));
      await open(name);
    },
    prefetch(name) {
      if (name.module === 'shell') loadOwn?.(name.expose).catch(() => {});
      else loader.prefetch(name.module, exposesOf(name), root);
    },
    reject(name, version, cause) {
      if (name.module === 'shell' || name.expose.startsWith(extensionPrefix)) {
        // It costs its own box, and not the pages of its module that may be on show around it.
        loader.blame(name.module, version, cause);
        return set(name, { status: 'failed', retrying: false });
      }
      loader.reject(name.module, version, cause);
      // Every region of that version goes, so that two versions of a module never run together.
      for (const [key, state] of Object.entries(states.getState())) {
        if (
          key.startsWith(`${name.module}/`) &&
          state?.status === 'ready' &&
          state.version === version
        ) {
          states.setState({ [key]: undefined });
        }
      }
    },
    async retry(name) {
      set(name, { status: 'failed', retrying: true });
      await loader.reset(name.module, exposesOf(name));
      await open(name);
    },
  };
}
