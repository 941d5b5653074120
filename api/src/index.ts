export { brand, type Catalogue, type PublicSettings } from '@aerodeck/shared-domain';
export { loadCatalogue } from './catalogue/load-catalogue';
export { syncCatalogue, type SyncChange, type SyncReport } from './catalogue/sync-catalogue';
export { createApi, type Api } from './create-api';
export { openDatabase, type Database, type Stamp } from './database/open-database';
export type { ApiOptions } from './options';
export type { PaddleOptions } from './payments/paddle/connection';
export type { Log } from './shop';
