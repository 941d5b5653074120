import { loadCatalogue, type Catalogue } from '@aerodeck/api';
import { defaultCatalogueFile } from '../bundled';
import type { Settings } from '../settings/schema';

export function catalogueFile(settings: Settings): string {
  return settings.CATALOGUE_FILE ?? defaultCatalogueFile;
}

export function readCatalogue(settings: Settings): Promise<Catalogue> {
  return loadCatalogue(catalogueFile(settings));
}
