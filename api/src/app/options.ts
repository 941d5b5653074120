import type { Catalogue } from '@aerodeck/shared-domain';
import type { Database } from '../domain/schema/open-database';
import type { Log } from '../domain/shop';
import type { FeatureOptions } from '../features/feature';
import type { IdentityOptions } from '../vendors/cognito/verify-token';
import type { PaddleOptions } from '../vendors/paddle/connection';
import type { WebhookOptions } from '../vendors/paddle/verify-signature';
import type { MailOptions } from '../vendors/smtp/smtp';

export interface ApiOptions extends FeatureOptions {
  database: Database;
  catalogue: Catalogue;
  shopUrl: string;
  supportUrl: string;
  /** Other sites whose pages may call the customer routes. */
  trustedOrigins: string[];
  /** The admin API is off without it. */
  adminToken?: string;
  now?: () => Date;
  log: Log;
  paddle: PaddleOptions & WebhookOptions;
  /** Without it nobody can sign in, and the shop goes on selling. */
  identity?: IdentityOptions;
  mail: MailOptions;
}
