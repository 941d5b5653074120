export { brand, type Catalogue, type PublicSettings } from '@aerodeck/shared-domain';
export { loadCatalogue } from './catalogue/load-catalogue';
export { syncCatalogue, type SyncChange, type SyncReport } from './catalogue/sync-catalogue';
export { createApi, type Api } from './create-api';
export { openDatabase, type Database, type Stamp } from './database/open-database';
export { recordModuleLoad } from './module-loads/module-loads';
export {
  importLimits,
  type ImportMessage,
  type ImportProgress,
  type ImportReport,
} from './imports/report';
export { checkMail } from './operations/check-mail';
export { checkPrices } from './operations/check-prices';
export { readBacklog } from './operations/read-backlog';
export type { Action, ListName } from './operator/remedies';
export type {
  CustomerData,
  Erasure,
  Findings,
  LicenceChange,
  OperatorLicence,
  OrderMove,
  Resending,
} from './operator/schemas';
export type { ApiOptions } from './options';
export type { PaddleOptions } from './payments/paddle/connection';
export type { Log } from './shop';
