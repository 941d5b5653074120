import {
  findProduct,
  isLicensed,
  planPayments,
  priceLines,
  PricingError,
  type Catalogue,
  type Line,
  type PricedLine,
  type Product,
  type Quote,
} from '@aerodeck/shared-domain';
import type { CartLine } from '@aerodeck/shared-domain/cart';

export interface CartEntry {
  line: CartLine;
  product: Product;
  priced: PricedLine;
}

export interface Payment {
  entries: CartEntry[];
  quote: Quote;
}

export interface PricedCart {
  /** One for each billing interval. */
  payments: Payment[];
  /** Stored lines that cannot be bought from today's catalogue. */
  unavailable: CartLine[];
}

export function priceCart(catalogue: Catalogue, lines: readonly CartLine[]): PricedCart {
  const onSale = lines.filter((line) => isOnSale(catalogue, line));
  const payments = planPayments(catalogue, onSale).groups.map((group) => {
    const quote = priceLines(catalogue, group.lines);
    const entries = group.lines.flatMap((line, index) => {
      const product = findProduct(catalogue, line.product);
      const priced = quote.lines[index];
      return product && priced ? [{ line, product, priced }] : [];
    });
    return { entries, quote };
  });
  return { payments, unavailable: lines.filter((line) => !onSale.includes(line)) };
}

export function orderLines(payments: readonly Payment[]): Line[] {
  return payments.flatMap(({ entries }) => entries.map(({ line: { id, ...line } }) => line));
}

/** What all the payments come to, excluding VAT. */
export function grandTotal(payments: readonly Payment[]): number {
  return payments.reduce((sum, { quote }) => sum + quote.total, 0);
}

function isOnSale(catalogue: Catalogue, line: CartLine): boolean {
  const product = findProduct(catalogue, line.product);
  // An extension or a later add-on is sold only for named licences.
  if (!product || (!isLicensed(product) && !line.licenceIds)) return false;
  try {
    priceLines(catalogue, [line], { warn() {} });
    return true;
  } catch (error) {
    if (error instanceof PricingError) return false;
    throw error;
  }
}
