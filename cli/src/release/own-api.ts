import { describeApi, unfitBuilds } from '@aerodeck/api';
import {
  apiOperationsOf,
  servedBuilds,
  unfitProblems,
  type ApiOperations,
  type ReleaseStore,
} from '@aerodeck/federation/release';
import type { ShopFolder } from '../shop-folder/shop-folder';

type Shown = Pick<ShopFolder, 'catalogue' | 'shopfront'>;

/** The API that this command serves with that folder. */
export async function ownApi({ catalogue, shopfront }: Shown): Promise<ApiOperations> {
  return apiOperationsOf(await describeApi(catalogue, shopfront.brand));
}

/** Why the live builds, and their fallbacks, cannot show the folder. */
export async function findUnfit(
  store: ReleaseStore,
  { catalogue, shopfront }: Shown,
): Promise<{ live: string[]; fallbacks: string[] }> {
  const unfit = unfitBuilds(catalogue, shopfront.brand);
  const release = unfit.length > 0 ? await store.latest() : undefined;
  if (!release) return { live: [], fallbacks: [] };
  const fallbacks = await Promise.all(
    Object.entries(release.modules).flatMap(([module, { fallback }]) =>
      fallback ? store.manifest({ module, version: fallback }) : [],
    ),
  );
  return {
    live: (await servedBuilds(store, release)).flatMap((build) => unfitProblems(build, unfit)),
    fallbacks: fallbacks.flatMap((build) => (build ? unfitProblems(build, unfit) : [])),
  };
}
