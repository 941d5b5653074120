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
      const api = await readApi().catch(async (error: Error) => {
        if (openapi) throw error;
        if (change.kind === 'promote' || change.kind === 'canary') {
          const awaited = await apiOfRefusedStart(settings, store);
          if (awaited) return awaited;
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

/** A server that waits for newer builds cannot be asked, but it is this command's own. */
async function apiOfRefusedStart(settings: Settings, store: ReleaseStore): Promise<ApiOperations> {
  if (!settings.SHOP_DIR && !settings.CATALOGUE_FILE) return undefined;
  const { readShopFolder } = await import('../shop-folder/shop-folder');
  const { findUnfit, ownApi } = await import('./own-api');
  const folder = await readShopFolder(settings).catch(() => undefined);
  return folder && (await findUnfit(store, folder)).live.length > 0 ? ownApi(folder) : undefined;
}

/** While the shop is silent, the operations that live modules call are the only ones known of. */
async function operationsInUse(store: ReleaseStore): Promise<string[] | undefined> {
  const live = await store.latest();
  return live && (await servedBuilds(store, live)).flatMap(({ needs }) => needs.api);
}
