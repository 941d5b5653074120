export type { Catalogue, PublicSettings } from '@aerodeck/shared-domain';
export { catalogueSchema, productSchemas } from './domain/catalogue/catalogue-schema';
export { findFaults } from './domain/catalogue/find-faults';
export { decodeText } from './platform/spreadsheets/decode-text';
export { loadCatalogue } from './domain/catalogue/load-catalogue';
export { syncCatalogue, type SyncChange, type SyncReport } from './domain/catalogue/sync-catalogue';
export { createApi, type Api } from './app/create-api';
export { describeApi } from './app/describe-api';
export { openDatabase, type Database, type Stamp } from './domain/schema/open-database';
export type { ModuleError } from './features/module-loads/module-errors';
export {
  importLimits,
  type ImportMessage,
  type ImportProgress,
  type ImportReport,
} from './features/imports/report';
export { checkMail, sendTestMail } from './vendors/smtp/smtp';
export { examineDatabase, examinePaddle, type DatabaseExam } from './app/examine-shop';
export { alarmCodes, type Alarm } from './domain/health/alarm';
export { readAlarms } from './domain/health/read-alarms';
export type { Flaw } from './features/health/check-account';
export { paddleAddress } from './vendors/paddle/connection';
export { checkPrices } from './domain/catalogue/check-prices';
export { readBacklog, type ListName } from './features/operator/backlog';
export type { Action } from './features/operator/remedies';
export type {
  CustomerData,
  Erasure,
  Findings,
  LicenceChange,
  OperatorLicence,
  OrderMove,
  Resending,
} from './features/operator/schemas';
export type { DescribedCode } from './features/codes/schemas';
export type { PartnerReport } from './features/figures/schemas';
export type { ListedPartner } from './features/partners/routes';
export type { StaffList } from './features/staff/routes';
export type { ListedToken } from './features/tokens/routes';
export { checkFiles } from './features/versions/check-files';
export { uploadLimits, type BegunUpload, type ListedVersion } from './features/versions/schemas';
export type { FileStore } from './platform/files/file-store';
export { folderStore } from './platform/files/folder-store';
export { s3Store } from './vendors/s3/s3-store';
export type { ApiOptions } from './app/options';
export type { PaddleOptions } from './vendors/paddle/connection';
export { sampleBrand, type Log } from './domain/shop';
export { unfitBuilds } from './domain/catalogue/unfit-builds';
export { lockFolder } from './platform/database/lock-folder';
