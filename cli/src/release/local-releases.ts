import {
  applyChange,
  check,
  IncompatibleError,
  previewLink,
  publish,
  readHistory,
  requireManifest,
  servedBuilds,
  type ApiOperations,
  type ReleaseStore,
} from '@aerodeck/federation/release';
import { readSettings } from '../settings/read-settings';
import type { Settings } from '../settings/schema';
import { shopUrl } from '../settings/shop-settings';
import { readApiOperations } from './api-operations';
import type { Releases } from './releases';

/** Works on the store itself, so it goes on working while the shop is down. */
export function localReleases(
  settings: Settings,
  store: ReleaseStore,
  { who, openapi }: { who: string; openapi?: string },
): Releases {
  const readApi = (): Promise<ApiOperations> => readApiOperations(settings, openapi);

  return {
    latest: (known) => store.latest(known),
    history: (limit) => readHistory(store, limit),
    publish: (build) => publish(store, build),
    previewLink: async (preview) =>
      previewLink(shopUrl(settings), preview, readSettings(['RELEASE_SECRET']).RELEASE_SECRET),

    async check(candidates, options) {
      const builds = await Promise.all(
        candidates.map(async (one) => ('format' in one ? one : requireManifest(store, one))),
      );
      return check(store, builds, options?.maySkipApi ? undefined : await readApi());
    },

    async change(change) {
      let unread: Error | undefined;
      const api = await readApi().catch((error: Error) => {
        if (openapi) throw error;
        if (change.kind === 'promote' || change.kind === 'canary') {
          unread = error;
          return operationsInUse(store);
        }
        // A way back is most needed when the shop is unwell, so it does not wait for the shop.
        console.warn(`${error.message} They are not checked.`);
        return undefined;
      });
      return applyChange(store, change, { who, api }).catch((error: unknown) => {
        if (!unread || !(error instanceof IncompatibleError)) throw error;
        throw new Error(
          `${error.message} ${unread.message} Only those in use were counted: see --openapi.`,
          { cause: error },
        );
      });
    },
  };
}

/** While the shop is silent, the operations that live modules call are the only ones known of. */
async function operationsInUse(store: ReleaseStore): Promise<string[] | undefined> {
  const live = await store.latest();
  return live && (await servedBuilds(store, live)).flatMap(({ needs }) => needs.api);
}
