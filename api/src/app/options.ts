import type { Catalogue, Company } from '@aerodeck/shared-domain';
import type { Database } from '../domain/schema/open-database';
import type { Log, ShopBrand } from '../domain/shop';
import type { FeatureOptions } from '../features/feature';
import type { FileStore } from '../platform/files/file-store';
import type { IdentityOptions } from '../vendors/cognito/verify-token';
import type { PaddleOptions } from '../vendors/paddle/connection';
import type { WebhookOptions } from '../vendors/paddle/verify-signature';
import type { MailOptions } from '../vendors/smtp/smtp';

export interface ApiOptions extends FeatureOptions {
  database: Database;
  /** Keeps the files of the software's versions. */
  files: FileStore;
  catalogue: Catalogue;
  /** The sample's, unless given. */
  brand?: ShopBrand;
  /** Signs the mail. */
  company?: Company;
  shopUrl: string;
  supportUrl: string;
  /** Other sites whose pages may call the customer routes. */
  trustedOrigins: string[];
  /** The admin API is off without it. */
  adminToken?: string;
  now?: () => Date;
  log: Log;
  paddle: PaddleOptions & WebhookOptions;
  /** How many calls Paddle takes from all replicas together. 240 unless given. */
  paddleCallsPerMinute?: () => number;
  /** Without it nobody can sign in, and the shop goes on selling. */
  identity?: IdentityOptions;
  mail: MailOptions;
}
