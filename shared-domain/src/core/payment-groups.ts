import { billingInterval, type BillingInterval, type Catalogue } from './catalogue';
import { findProduct } from './product-keys';
import type { Line } from './quote';

export interface PaymentGroup<L extends Line> {
  interval: BillingInterval | undefined;
  lines: L[];
}

export interface PaymentPlan<L extends Line> {
  /** One payment each, in the order of the cart. Lines paid only once join the first. */
  groups: PaymentGroup<L>[];
  /** Lines whose product has left the catalogue. */
  unavailable: L[];
}

/** Splits a cart into payments, because Paddle takes one billing interval in a transaction. */
export function planPayments<L extends Line>(
  catalogue: Catalogue,
  lines: readonly L[],
): PaymentPlan<L> {
  const sold = lines.flatMap((line) => {
    const product = findProduct(catalogue, line.product);
    return product ? [{ line, interval: billingInterval(product) }] : [];
  });
  const first = sold.find(({ interval }) => interval)?.interval;
  const groups = [...new Set(sold.map(({ interval }) => interval ?? first))].map((interval) => ({
    interval,
    lines: sold.filter((entry) => (entry.interval ?? first) === interval).map(({ line }) => line),
  }));
  return { groups, unavailable: lines.filter((line) => !findProduct(catalogue, line.product)) };
}
