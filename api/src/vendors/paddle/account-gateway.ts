import { z } from 'zod';
import { fingerprintOf } from '../../platform/fingerprint';
import type { Connection } from './connection';
import { PaddleRefusal } from './errors';

export interface KeyState {
  /** It is wrong, expired or revoked. Paddle does not say which. */
  isRefused: boolean;
  expiresAt: Date | null;
  /** The permissions that the shop needs and the key does not have. */
  lacks: string[];
}

const neededPermissions = [
  ...['product', 'price', 'discount', 'customer', 'address', 'business'].map((of) => `${of}.write`),
  ...['transaction.write', 'subscription.write', 'adjustment.write', 'notification.read'],
];

const keySchema = z.object({ permissions: z.array(z.string()), expires_at: z.string().nullish() });
const destinationSchema = z.object({
  destination: z.string(),
  active: z.boolean(),
  traffic_source: z.string(),
  endpoint_secret_key: z.string(),
  subscribed_events: z.array(z.object({ name: z.string() })),
});

/** Reads how the seller's account is set up. The SDK has few of these calls. */
export class AccountGateway {
  readonly #paddle: Connection;
  readonly #keyId: string | undefined;
  /** Tells keys apart. Their ids do not, because a rotated key keeps its id. */
  readonly keyFingerprint: string;

  constructor(paddle: Connection, apiKey: string) {
    this.#paddle = paddle;
    this.#keyId = /^pdl_[a-z]+_(apikey_[a-z\d]{26})_/.exec(apiKey)?.[1];
    this.keyFingerprint = fingerprintOf(apiKey);
  }

  /** A key may always read itself. One from before May 2025 has no id, expiry or permissions. */
  async key(): Promise<KeyState> {
    const sound = { isRefused: false, expiresAt: null, lacks: [] };
    try {
      if (!this.#keyId) return await this.#paddle.readJson('/prices?per_page=1').then(() => sound);
      const { permissions, expires_at } = await this.#read(`/api-keys/${this.#keyId}`, keySchema);
      const has = (name: string): boolean =>
        permissions.includes(name) || permissions.includes(name.replace('.read', '.write'));
      return {
        ...sound,
        expiresAt: expires_at ? new Date(expires_at) : null,
        lacks: neededPermissions.filter((name) => !has(name)),
      };
    } catch (error) {
      const code = error instanceof PaddleRefusal ? error.code : '';
      if (/^(invalid_token|authentication_)/.test(code)) return { ...sound, isRefused: true };
      throw error;
    }
  }

  async paymentLink(): Promise<string | null> {
    const schema = z.object({ default_url: z.string().nullable() });
    return (await this.#read('/settings/checkout-url', schema)).default_url;
  }

  domains(): Promise<{ domain: string; status: string }[]> {
    const schema = z.array(z.object({ domain: z.string(), status: z.string() }));
    return this.#read('/checkout-domains?per_page=200', schema);
  }

  async activeClientTokens(): Promise<string[]> {
    const schema = z.array(z.object({ token: z.string(), status: z.string() }));
    const tokens = await this.#read('/client-tokens?per_page=200', schema);
    return tokens.filter(({ status }) => status === 'active').map(({ token }) => token);
  }

  destinations(): Promise<z.infer<typeof destinationSchema>[]> {
    return this.#read('/notification-settings?per_page=200', z.array(destinationSchema));
  }

  /** The percentage that Paddle's mail offers to those who left a checkout, if it offers any. */
  async recoveryDiscount(): Promise<string | undefined> {
    const discount = z.object({ amount: z.string() }).nullable();
    const schema = z.object({ enabled: z.boolean(), discount });
    const recovery = await this.#read('/settings/checkout-recovery', schema);
    return recovery.enabled ? recovery.discount?.amount : undefined;
  }

  async convertedCurrencies(): Promise<string[]> {
    const schema = z.record(z.string(), z.object({ enabled: z.boolean() }));
    const currencies = await this.#read('/settings/currency-conversions', schema);
    return Object.keys(currencies).filter((code) => currencies[code]?.enabled);
  }

  async #read<Data>(path: string, data: z.ZodType<Data>): Promise<Data> {
    const answer = (await this.#paddle.readJson(path)) as { data: unknown };
    return data.parse(answer.data);
  }
}
