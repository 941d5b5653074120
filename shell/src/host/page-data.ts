import type { Catalogue, PublicSettings } from '@aerodeck/shared-domain';

/** What the server sends beside the release. */
export interface PageData {
  catalogue: Catalogue;
  settings: PublicSettings;
}
