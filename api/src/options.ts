import type { Catalogue } from '@aerodeck/shared-domain';
import type { Database } from './database/open-database';
import type { IdentityOptions } from './identity/verify-token';
import type { MailOptions } from './mail/send-mail';
import type { PaddleOptions } from './payments/paddle/connection';
import type { WebhookOptions } from './payments/verify-signature';
import type { Log } from './shop';

export interface ApiOptions {
  database: Database;
  catalogue: Catalogue;
  shopUrl: string;
  supportUrl: string;
  /** Other sites whose pages may call the customer routes. */
  trustedOrigins: string[];
  /** The admin API is off without it. */
  adminToken?: string;
  /** Ed25519 seeds in base64. The first signs licence tokens, and all are published. */
  signingKeys: string[];
  now?: () => Date;
  log: Log;
  paddle: PaddleOptions & WebhookOptions;
  /** Without it nobody can sign in, and the shop goes on selling. */
  identity?: IdentityOptions;
  mail: MailOptions;
}
