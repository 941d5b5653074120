import type { Shop } from '../domain/shop';
import type { App } from '../platform/http/app';
import type { WebhookOptions } from '../vendors/paddle/verify-signature';

export interface FeatureOptions {
  /** Ed25519 seeds in base64. The first signs licence tokens, and all are published. */
  signingKeys: string[];
  paddle: WebhookOptions;
}

/** Adds a feature's routes. Each gets a scope of its own for its hooks and body parsers. */
export type Routes = (app: App, shop: Shop, options: FeatureOptions) => void;
