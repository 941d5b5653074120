import { z } from 'zod';
import { AccountGateway } from './account-gateway';
import { connect, type Connection, type PaddleOptions } from './connection';
import { customerAt } from './customer-at';
import {
  adjustmentSchema,
  eventSchema,
  paymentSchema,
  type PaddleAdjustment,
  type PaddleEvent,
  type PaddlePayment,
} from './entities';
import { readInvoice, type PaddleInvoice } from './invoice';
import { InvoiceGateway, type InvoiceTo } from './invoice-gateway';
import { readPriceTags, readPurchase, type PaddlePurchase } from './purchase';
import { SubscriptionGateway, type PaddleItem } from './subscription-gateway';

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

const eventPageSchema = z.object({
  data: z.array(eventSchema),
  meta: z.object({ pagination: z.object({ has_more: z.boolean() }) }),
});

/** The shop's calls to Paddle, in the shop's words. */
export class PaddleGateway {
  readonly #paddle: Connection;
  readonly subscriptions: SubscriptionGateway;
  readonly invoices: InvoiceGateway;
  readonly account: AccountGateway;

  constructor(options: PaddleOptions) {
    this.#paddle = connect(options, 5000);
    this.subscriptions = new SubscriptionGateway(this.#paddle);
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
