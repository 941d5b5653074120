import type { Loaded, Loader } from '@aerodeck/federation/loader';
import type { SessionContext, StartSession } from '@aerodeck/shared-domain/contract';
import { useSessionStore } from '@aerodeck/shared-domain/session';

export const sessionModule = 'auth';

export interface SessionStarter {
  /** Loads the session and starts it, unless that has happened. */
  need(): void;
  /** Loads a slot of the auth module, with the session of the same version running. */
  loadWith: (...request: Parameters<Loader['load']>) => Promise<Loaded>;
}

export function createSessionStarter(loader: Loader, context: SessionContext): SessionStarter {
  const started = new Set<string>();

  const loadWith: SessionStarter['loadWith'] = async (module, exposes, root) => {
    const loaded = await loader.load(module, [...exposes, 'session'], root);
    try {
      // Each version has its own copy of Amplify, so a fallback needs its own start.
      if (!started.has(loaded.version)) {
        (loaded.exports.at(-1) as { default: StartSession }).default(context);
        started.add(loaded.version);
      }
      return loaded;
    } catch (error) {
      loader.reject(module, loaded.version, error);
      return loadWith(module, exposes, root);
    }
  };

  async function start(): Promise<void> {
    if (useSessionStore.getState().status === 'unavailable')
      await loader.reset(sessionModule, ['session']);
    await loadWith(sessionModule, [], document);
  }

  return {
    loadWith,
    need() {
      if (started.size > 0) return;
      start().catch(() => useSessionStore.setState({ status: 'unavailable' }));
    },
  };
}
