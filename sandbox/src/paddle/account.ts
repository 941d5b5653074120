import { randomBytes } from 'node:crypto';
import { z } from 'zod';

const entities =
  'product price discount customer address business transaction subscription adjustment';
const readOnly =
  'notification notification_setting checkout_settings checkout_domain client_token currency_conversion';
const permissions = [
  ...entities.split(' ').map((entity) => `${entity}.write`),
  ...readOnly.split(' ').map((entity) => `${entity}.read`),
];

const eventNames = Object.entries({
  transaction:
    'billed canceled completed created paid past_due payment_failed ready updated revised',
  subscription: 'activated canceled created past_due paused resumed updated',
  adjustment: 'created updated',
  customer: 'created updated',
  api_key: 'expiring expired revoked',
}).flatMap(([entity, changes]) => changes.split(' ').map((change) => `${entity}.${change}`));

/** What a seller sets in Paddle's dashboard. */
export const settingsSchema = z.strictObject({
  paymentLink: z.url().nullable(),
  domainStatus: z.enum(['approved', 'pending_review', 'in_review', 'rejected', 'action_required']),
  webhookActive: z.boolean(),
  webhookEvents: z.array(z.string()),
  /** The percentage that checkout recovery offers. */
  recoveryDiscount: z.int().min(1).max(100).nullable(),
  convertedCurrencies: z.array(z.string().length(3)),
  /** Whether a change gives credit for an item that was last changed with `do_not_bill`. */
  creditsUnbilled: z.boolean(),
  /** Whether a transaction can be cancelled before it has an address. Paddle's pages disagree. */
  cancelsDrafts: z.boolean(),
});

export interface ApiKey {
  id: string;
  secret: string;
  permissions: string[];
  /** In real time. */
  expiresAt: string | null;
  isRevoked: boolean;
}

/** It is not stored, so a restart mends everything. */
export interface Account {
  settings: z.infer<typeof settingsSchema>;
  keys: ApiKey[];
}

export function randomText(length: number): string {
  return randomBytes(length).toString('hex').slice(0, length);
}

export function newSecret(): string {
  return `pdl_sdbx_apikey_${randomText(26)}_${randomText(22)}_${randomText(3)}`;
}

export function keyWith(secret: string): ApiKey {
  const id = `apikey_${secret.split('_')[3]}`;
  return { id, secret, permissions, expiresAt: null, isRevoked: false };
}

export function createAccount(apiKey: string, shopUrl: string | undefined): Account {
  return {
    keys: [keyWith(apiKey)],
    settings: {
      paymentLink: new URL('/pay', shopUrl ?? 'http://localhost').href,
      domainStatus: 'approved',
      webhookActive: true,
      webhookEvents: eventNames,
      recoveryDiscount: null,
      convertedCurrencies: [],
      creditsUnbilled: true,
      cancelsDrafts: true,
    },
  };
}

export function statusOf({ isRevoked, expiresAt }: ApiKey): 'active' | 'expired' | 'revoked' {
  if (isRevoked) return 'revoked';
  return expiresAt && Date.parse(expiresAt) <= Date.now() ? 'expired' : 'active';
}

export function keyView(key: ApiKey): object {
  const now = new Date().toISOString();
  return {
    id: key.id,
    name: 'Shop',
    description: null,
    key: `${key.secret.slice(0, 26)}****`,
    status: statusOf(key),
    permissions: key.permissions,
    expires_at: key.expiresAt,
    last_used_at: null,
    created_at: now,
    updated_at: now,
  };
}
