import { sampleBrand } from '@aerodeck/api';
import type { ReleaseStore } from '@aerodeck/federation/release';
import type { ShopFolder } from '../shop-folder/shop-folder';
import { findUnfit } from './own-api';

const advice =
  'Promote newer builds of these modules. `aerodeck release publish --bundled` publishes those that came with this command, and prints the line that promotes them.';

/** Stops a start whose live builds cannot show the folder. Resolves with any warnings. */
export async function requireFitBuilds(store: ReleaseStore, folder: ShopFolder): Promise<string[]> {
  const { live, fallbacks } = await findUnfit(store, folder);
  const warnings = fallbacks.map((problem) => `the fallback ${problem}.`);
  if (live.length > 0) {
    const message = `${live.join('; ')}. ${advice}`;
    const { name, slug } = folder.shopfront.brand;
    // What started the released shop must start this one.
    const ranBefore =
      folder.catalogueFormat === 1 && name === sampleBrand.name && slug === sampleBrand.slug;
    if (!ranBefore) throw new Error(message);
    warnings.push(message);
  }
  return warnings;
}
