import type { Connection } from './connection';
import type { InvoiceTo } from './invoice-gateway';

/** What Paddle knows of a transaction's order, beyond its lines. */
export interface PaddlePurchase {
  email: string;
  createdAt: Date;
  /** Its discount was made for it alone, which takes an API key. */
  hasOwnDiscount: boolean;
  invoiceTo: InvoiceTo | undefined;
}

export async function readPurchase(paddle: Connection, id: string): Promise<PaddlePurchase> {
  const transaction = await paddle.read((sdk) =>
    sdk.transactions.get(id, { include: ['customer', 'address', 'business', 'discount'] }),
  );
  const { customer, address, business, discount, billingDetails } = transaction;
  if (!customer) throw new Error(`Paddle names no customer for ${id}.`);
  const invoiceTo = {
    company: business?.name ?? customer.name ?? '',
    address: {
      line1: address?.firstLine ?? '',
      city: address?.city ?? '',
      region: address?.region ?? '',
      postalCode: address?.postalCode ?? '',
      country: address?.countryCode ?? '',
    },
    taxNumber: business?.taxIdentifier || undefined,
    purchaseOrder: billingDetails?.purchaseOrderNumber || undefined,
    financeEmail: business?.contacts?.[0]?.email,
  };
  return {
    email: customer.email,
    createdAt: new Date(transaction.createdAt),
    hasOwnDiscount: discount?.mode === 'custom' && !discount.recur,
    invoiceTo: transaction.collectionMode === 'manual' ? invoiceTo : undefined,
  };
}

/** The tags that a catalogue sync gave to any of these prices. Only an API key can set one. */
export function readPriceTags(paddle: Connection, id: string[]): Promise<string[]> {
  return paddle.read(async (sdk) => {
    const prices = await sdk.prices
      .list({ id, perPage: 200, status: ['active', 'archived'] })
      .next();
    return prices.flatMap(
      ({ customData }) => (customData as { shop_tag?: string } | null)?.shop_tag ?? [],
    );
  });
}
