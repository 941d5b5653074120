import { loadCatalogue, type Catalogue } from '@aerodeck/api';
import { defaultCatalogueFile } from '../bundled';
import type { Settings } from '../settings/schema';

export function readCatalogue(settings: Settings): Promise<Catalogue> {
  return loadCatalogue(settings.CATALOGUE_FILE ?? defaultCatalogueFile);
}
