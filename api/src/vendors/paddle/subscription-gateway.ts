import type { UpdateSubscriptionRequestBody } from '@paddle/paddle-node-sdk';
import type { Connection } from './connection';
import { subscriptionSchema, type PaddleSubscription } from './entities';

export interface PaddleItem {
  priceId: string;
  quantity: number;
}

/** What Paddle would charge at once for other items. Nothing is due unless `net` is positive. */
export interface Proration {
  net: number;
  taxRate: number;
  total: number;
  /** The units that it charges for, less those that it credits. */
  units: number;
  /** The part of the period that is left, where Paddle says. */
  rate: number | undefined;
  /** When the subscription would renew afterwards. */
  renewsAt: Date | undefined;
}

/** The calls that read and change subscriptions. */
export class SubscriptionGateway {
  readonly #paddle: Connection;

  constructor(paddle: Connection) {
    this.#paddle = paddle;
  }

  /** Paddle's customer who pays for a subscription. */
  async payer(subscriptionId: string): Promise<{ id: string; email: string }> {
    const { customerId } = await this.#paddle.read((sdk) => sdk.subscriptions.get(subscriptionId));
    return this.#paddle.read((sdk) => sdk.customers.get(customerId));
  }

  async get(id: string): Promise<PaddleSubscription> {
    return subscriptionSchema.parse(await this.#paddle.read((sdk) => sdk.subscriptions.get(id)));
  }

  /** Up to 100 in one call. An id that Paddle does not know is left out. */
  async list(ids: string[]): Promise<{ atPaddle: PaddleSubscription; currency: string }[]> {
    const found = await this.#paddle.read((sdk) =>
      sdk.subscriptions.list({ id: ids, perPage: 100 }).next(),
    );
    return found.map((one) => ({
      atPaddle: subscriptionSchema.parse(one),
      currency: one.currencyCode,
    }));
  }

  /** Replaces the items, and neither charges nor credits anything. */
  setItems(id: string, items: PaddleItem[]): Promise<PaddleSubscription> {
    return this.#update(id, { items, prorationBillingMode: 'do_not_bill' });
  }

  /** Replaces the items and charges the difference. A declined card changes nothing. */
  chargeForItems(id: string, items: PaddleItem[]): Promise<PaddleSubscription> {
    return this.#update(id, {
      items,
      prorationBillingMode: 'prorated_immediately',
      onPaymentFailure: 'prevent_change',
    });
  }

  /** The newest transaction that bills a change of the subscription, unless it was cancelled. */
  async latestCharge(id: string): Promise<{ id: string; createdAt: Date } | undefined> {
    const [newest] = await this.#paddle.read((sdk) =>
      sdk.transactions
        .list({ subscriptionId: [id], origin: ['subscription_update'], orderBy: 'id[DESC]' })
        .next(),
    );
    if (!newest || newest.status === 'canceled') return undefined;
    return { id: newest.id, createdAt: new Date(newest.createdAt) };
  }

  async previewCharge(id: string, items: PaddleItem[]): Promise<Proration> {
    const { immediateTransaction, nextBilledAt } = await this.#paddle.read((sdk) =>
      sdk.subscriptions.previewUpdate(id, { items, prorationBillingMode: 'prorated_immediately' }),
    );
    // Its lines net the new items against the unused time of the old ones.
    const { totals, lineItems = [] } = immediateTransaction?.details ?? {};
    const [line] = lineItems;
    return {
      net: Number(totals?.subtotal ?? 0) - Number(totals?.discount ?? 0),
      total: Number(totals?.total ?? 0),
      units: lineItems.reduce((sum, { quantity }) => sum + quantity, 0),
      taxRate: Number(line?.taxRate ?? 0),
      rate: line?.proration ? Number(line.proration.rate) : undefined,
      renewsAt: nextBilledAt ? new Date(nextBilledAt) : undefined,
    };
  }

  /** A subscription with no paid period to run out is cancelled at once. */
  async cancel(
    { id, status, pausesAt }: PaddleSubscription,
    isPaid = status === 'active',
  ): Promise<PaddleSubscription> {
    // Paddle keeps one scheduled change, and refuses a second.
    if (pausesAt && isPaid) await this.#update(id, { scheduledChange: null });
    const effectiveFrom = isPaid ? 'next_billing_period' : 'immediately';
    return subscriptionSchema.parse(
      await this.#paddle.write((sdk) => sdk.subscriptions.cancel(id, { effectiveFrom })),
    );
  }

  undoCancel(id: string): Promise<PaddleSubscription> {
    return this.#update(id, { scheduledChange: null });
  }

  async #update(id: string, change: UpdateSubscriptionRequestBody): Promise<PaddleSubscription> {
    return subscriptionSchema.parse(
      await this.#paddle.write((sdk) => sdk.subscriptions.update(id, change)),
    );
  }

  async cardUpdateTransaction(id: string): Promise<string> {
    const transaction = await this.#paddle.read((sdk) =>
      sdk.subscriptions.getPaymentMethodChangeTransaction(id),
    );
    return transaction.id;
  }
}
