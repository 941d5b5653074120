import type { UpdateSubscriptionRequestBody } from '@paddle/paddle-node-sdk';
import { z } from 'zod';
import { AccountGateway } from './account-gateway';
import { connect, type Connection, type PaddleOptions } from './connection';
import { customerAt } from './customer-at';
import {
  adjustmentSchema,
  eventSchema,
  paymentSchema,
  subscriptionSchema,
  type PaddleAdjustment,
  type PaddleEvent,
  type PaddlePayment,
  type PaddleSubscription,
} from './entities';
import { readInvoice, type PaddleInvoice } from './invoice';
import { InvoiceGateway, type InvoiceTo } from './invoice-gateway';
import { readPriceTags, readPurchase, type PaddlePurchase } from './purchase';

export interface PaddleItem {
  priceId: string;
  quantity: number;
}

/** Cents off one transaction alone, which Paddle spreads over these prices. */
export interface OneOffDiscount {
  description: string;
  amount: number;
  priceIds: string[];
}

export interface Checkout {
  orderId: string;
  email: string;
  items: PaddleItem[];
  discountId: string | undefined;
  /** In the place of `discountId`. */
  discount?: OneOffDiscount;
  invoiceTo?: InvoiceTo;
}

export type Refund = Pick<PaddleAdjustment, 'paymentId' | 'whole' | 'items'>;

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

const eventPageSchema = z.object({
  data: z.array(eventSchema),
  meta: z.object({ pagination: z.object({ has_more: z.boolean() }) }),
});

/** The shop's calls to Paddle, in the shop's words. */
export class PaddleGateway {
  readonly #paddle: Connection;
  readonly invoices: InvoiceGateway;
  readonly account: AccountGateway;

  constructor(options: PaddleOptions) {
    this.#paddle = connect(options, 5000);
    this.invoices = new InvoiceGateway(this.#paddle);
    this.account = new AccountGateway(this.#paddle, options.apiKey);
  }

  /** Gives the id of a transaction that the buyer can pay, or that can be issued as an invoice. */
  async createCheckout(checkout: Checkout): Promise<string> {
    const { orderId, email, items, discountId, discount, invoiceTo } = checkout;
    const payer = invoiceTo
      ? await this.invoices.payer(email, invoiceTo)
      : { customerId: await customerAt(this.#paddle, email) };
    const transaction = await this.#paddle.write((sdk) =>
      sdk.transactions.create({
        ...payer,
        items,
        discountId,
        discount: discount && {
          type: 'flat',
          description: discount.description,
          amount: String(discount.amount),
          restrictTo: discount.priceIds,
          recur: false,
        },
        currencyCode: 'EUR',
        // For people who read Paddle's dashboard. The browser can replace it, so we never read it.
        customData: { order_id: orderId },
      }),
    );
    return transaction.id;
  }

  /** Paddle's customer who pays for a subscription. */
  async payer(subscriptionId: string): Promise<{ id: string; email: string }> {
    const { customerId } = await this.#paddle.read((sdk) => sdk.subscriptions.get(subscriptionId));
    return this.#paddle.read((sdk) => sdk.customers.get(customerId));
  }

  async setAddress(customerId: string, email: string): Promise<void> {
    await this.#paddle.write((sdk) => sdk.customers.update(customerId, { email }));
  }

  async checkoutOutcome(
    id: string,
  ): Promise<PaddlePayment | PaddleInvoice | 'open' | 'paying' | 'cancelled'> {
    const transaction = await this.#paddle.read((sdk) => sdk.transactions.get(id));
    const invoice = readInvoice(transaction);
    if (invoice) return invoice;
    if (transaction.status === 'completed') return paymentSchema.parse(transaction);
    if (transaction.status === 'canceled') return 'cancelled';
    return transaction.status === 'paid' ? 'paying' : 'open';
  }

  purchase(id: string): Promise<PaddlePurchase> {
    return readPurchase(this.#paddle, id);
  }

  priceTags(priceIds: string[]): Promise<string[]> {
    return readPriceTags(this.#paddle, priceIds);
  }

  async cancelCheckout(id: string): Promise<void> {
    await this.#paddle.write((sdk) => sdk.transactions.update(id, { status: 'canceled' }));
  }

  async invoiceUrl(transactionId: string): Promise<string> {
    return (await this.#paddle.read((sdk) => sdk.transactions.getInvoicePDF(transactionId))).url;
  }

  /** Most refunds then wait for Paddle's approval. Amounts include tax. */
  async refund(
    { paymentId: transactionId, whole, items }: Refund,
    reason: string,
  ): Promise<PaddleAdjustment> {
    const parts = items.map(({ lineId: itemId, whole, amount }) =>
      whole
        ? { itemId, type: 'full' as const, amount: null }
        : { itemId, type: 'partial' as const, amount: String(amount) },
    );
    const extent = whole ? { type: 'full' as const } : { type: 'partial' as const, items: parts };
    return adjustmentSchema.parse(
      await this.#paddle.write((sdk) =>
        sdk.adjustments.create({ action: 'refund', transactionId, reason, ...extent }),
      ),
    );
  }

  /** The newest 50 of a payment. */
  async adjustments(paymentId: string): Promise<PaddleAdjustment[]> {
    const found = await this.#paddle.read((sdk) =>
      sdk.adjustments.list({ transactionId: [paymentId], perPage: 50 }).next(),
    );
    return found.map((one) => adjustmentSchema.parse(one));
  }

  async subscription(id: string): Promise<PaddleSubscription> {
    return subscriptionSchema.parse(await this.#paddle.read((sdk) => sdk.subscriptions.get(id)));
  }

  /** Up to 100 in one call. An id that Paddle does not know is left out. */
  async subscriptions(
    ids: string[],
  ): Promise<{ atPaddle: PaddleSubscription; currency: string }[]> {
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

  /** Read without the SDK, which drops a whole page for one event that it cannot parse. */
  async eventsAfter(
    cursor: string | undefined,
    types: readonly string[],
  ): Promise<{ events: PaddleEvent[]; hasMore: boolean }> {
    const query = new URLSearchParams({
      order_by: 'id[ASC]',
      per_page: '200',
      event_type: types.join(),
      ...(cursor && { after: cursor }),
    });
    const page = eventPageSchema.parse(await this.#paddle.readJson(`/events?${query}`));
    return { events: page.data, hasMore: page.meta.pagination.has_more };
  }
}
