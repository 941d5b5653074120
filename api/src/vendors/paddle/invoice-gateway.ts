import type { CountryCode } from '@paddle/paddle-node-sdk';
import type { Connection } from './connection';
import { customerAt } from './customer-at';
import { subscriptionSchema, type PaddleSubscription } from './entities';
import { PaddleRefusal } from './errors';
import { readInvoice, type PaddleInvoice } from './invoice';

export const paymentTermDays = 30;

export interface InvoiceTo {
  company: string;
  address: Record<'line1' | 'city' | 'region' | 'postalCode' | 'country', string>;
  taxNumber?: string;
  purchaseOrder?: string;
  financeEmail?: string;
}

/** What Paddle lets change on an issued invoice. */
export interface Correction extends Pick<InvoiceTo, 'company' | 'taxNumber'> {
  address: Pick<InvoiceTo['address'], 'line1' | 'city' | 'region'>;
}

const billingDetails = (purchaseOrderNumber = '') =>
  ({
    paymentTerms: { interval: 'day', frequency: paymentTermDays },
    purchaseOrderNumber,
    enableCheckout: true,
  }) as const;

interface Payer {
  customerId: string;
  addressId: string;
  businessId: string;
  collectionMode: 'manual';
  billingDetails: ReturnType<typeof billingDetails>;
}

/** The shop's calls for Paddle's manual collection. */
export class InvoiceGateway {
  readonly #paddle: Connection;

  constructor(paddle: Connection) {
    this.#paddle = paddle;
  }

  /** What makes a new transaction an invoice. A spare address or business does no harm. */
  async payer(email: string, to: InvoiceTo): Promise<Payer> {
    const { company: name, taxNumber: taxIdentifier, financeEmail } = to;
    const { line1: firstLine, country, ...place } = to.address;
    const customerId = await customerAt(this.#paddle, email);
    await this.#paddle.read((sdk) => sdk.customers.update(customerId, { name }));
    const address = await this.#paddle.read((sdk) =>
      sdk.addresses.create(customerId, {
        ...place,
        firstLine,
        countryCode: country as CountryCode,
      }),
    );
    const contacts = financeEmail ? [{ email: financeEmail }] : [];
    const business = await this.#paddle.read((sdk) =>
      sdk.businesses.create(customerId, { name, taxIdentifier, contacts }),
    );
    return {
      ...{ customerId, addressId: address.id, businessId: business.id },
      collectionMode: 'manual',
      billingDetails: billingDetails(to.purchaseOrder),
    };
  }

  /** Paddle then numbers it, mails it and starts its subscription. */
  async issue(id: string): Promise<PaddleInvoice | undefined> {
    const billed = this.#paddle.write((sdk) => sdk.transactions.update(id, { status: 'billed' }));
    return readInvoice(await billed);
  }

  /** Nothing while its payment is being processed. */
  async read(id: string): Promise<PaddleInvoice | undefined> {
    return readInvoice(await this.#paddle.read((sdk) => sdk.transactions.get(id)));
  }

  /** Paddle cancels no overdue invoice, so that is credited in full. */
  async cancel({ id, status }: PaddleInvoice, reason: string): Promise<void> {
    await this.#paddle.write<unknown>((sdk) =>
      status === 'overdue'
        ? sdk.adjustments.create({ action: 'credit', type: 'full', transactionId: id, reason })
        : sdk.transactions.update(id, { status: 'canceled' }),
    );
  }

  /** A revision changes one document, so the business and address of later ones are set too. */
  async correct(id: string, { company: name, taxNumber, address }: Correction): Promise<void> {
    const business = { name, taxIdentifier: taxNumber };
    const place = { firstLine: address.line1, city: address.city, region: address.region };
    const { customerId, businessId, addressId } = await this.#paddle.write((sdk) =>
      sdk.transactions.revise(id, { customer: { name }, business, address: place }),
    );
    if (!customerId || !businessId || !addressId) return;
    await this.#paddle.read((sdk) => sdk.customers.update(customerId, { name }));
    await this.#paddle.read((sdk) => sdk.businesses.update(customerId, businessId, business));
    await this.#paddle.read((sdk) => sdk.addresses.update(customerId, addressId, place));
  }

  /** Who else gets a subscription's invoices. Empty for nobody. */
  async setContact(id: string, email: string): Promise<void> {
    const { customerId, businessId } = await this.#paddle.read((sdk) => sdk.subscriptions.get(id));
    if (!businessId)
      throw new PaddleRefusal('subscription_without_business', 'It has no contacts.');
    const contacts = email ? [{ email }] : [];
    await this.#paddle.read((sdk) => sdk.businesses.update(customerId, businessId, { contacts }));
  }

  /** For a subscription's invoices from now on. */
  async setPurchaseOrder(id: string, purchaseOrderNumber: string): Promise<PaddleSubscription> {
    // An adopted subscription may have other terms than the shop's.
    const { billingDetails: before } = await this.#paddle.read((sdk) => sdk.subscriptions.get(id));
    const change = {
      billingDetails: {
        purchaseOrderNumber,
        paymentTerms: before?.paymentTerms ?? billingDetails().paymentTerms,
        enableCheckout: before?.enableCheckout ?? true,
        additionalInformation: before?.additionalInformation ?? '',
      },
    };
    return subscriptionSchema.parse(
      await this.#paddle.read((sdk) => sdk.subscriptions.update(id, change)),
    );
  }
}
