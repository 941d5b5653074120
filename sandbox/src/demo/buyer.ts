import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { Transaction } from '../paddle/billing/records';
import { getTransaction } from '../paddle/billing/transactions';
import { cardForm, pay, type CardForm } from '../paddle/checkout/pay';
import type { Services } from '../services';
import { askShop } from './ask-shop';

const catalogue = z.object({
  products: z.array(
    z.object({
      key: z.string(),
      kind: z.string(),
      licenceType: z.string().optional(),
      offeredAddOns: z.array(z.string()).default([]),
      items: z.array(z.object({ frequency: z.string() })),
    }),
  ),
});
export type Product = z.infer<typeof catalogue>['products'][number];

const placedOrder = z.object({ id: z.string(), token: z.string(), transactionId: z.string() });
const paidOrder = z.object({ licences: z.array(z.object({ key: z.string() })) });

export type Line = { product: string; quantity: number; addOns?: string[] };
export type Referral = { partner?: string; code?: string };
export type Purchase = z.infer<typeof placedOrder> & { transaction: Transaction };

export async function productsOnSale(services: Services): Promise<Product[]> {
  return catalogue.parse(await askShop(services, 'GET /api/products')).products;
}

export function newPassword(): string {
  return `Demo-1-${randomBytes(4).toString('hex')}`;
}

/** Someone who uses the shop through its public routes, and pays at the sandbox's Paddle. */
export class Buyer {
  #token?: string;

  constructor(
    readonly services: Services,
    readonly email: string,
    readonly card: Partial<CardForm> = {},
    readonly referral: Referral = {},
  ) {}

  async order(line: Line): Promise<Purchase> {
    const body = { email: this.email, lines: [line], ...this.referral };
    const order = placedOrder.parse(await askShop(this.services, 'POST /api/orders', { body }));
    const { billing } = this.services.paddle;
    return { ...order, transaction: getTransaction(billing, order.transactionId) };
  }

  async pay(order: Purchase): Promise<Purchase> {
    const { billing, webhooks } = this.services.paddle;
    const form = cardForm.parse({ email: this.email, ...this.card });
    const transaction = pay(billing, getTransaction(billing, order.transactionId), form);
    await webhooks.flush();
    return { ...order, transaction };
  }

  async buy(line: Line): Promise<Purchase> {
    return this.pay(await this.order(line));
  }

  /** Activates the purchase's keys in turn, one on each device. */
  async activate({ id, token }: Purchase, deviceNames: string[]): Promise<void> {
    const order = paidOrder.parse(await askShop(this.services, `GET /api/orders/${id}`, { token }));
    for (const [index, deviceName] of deviceNames.entries()) {
      const key = order.licences[index % order.licences.length]?.key;
      const body = { key, deviceId: `${id}-${index}`, deviceName };
      if (key) await askShop(this.services, 'POST /api/activations', { body });
    }
  }

  /** Calls a customer's route, after making the account if this is the first. */
  async ask(route: string, body?: object): Promise<unknown> {
    const user = { email: this.email, password: newPassword() };
    this.#token ??= (await this.services.identity.createUser(user)).idToken;
    return askShop(this.services, route, { body, token: this.#token });
  }
}
