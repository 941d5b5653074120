import {
  billingInterval,
  findProduct,
  type BillingInterval,
  type Catalogue,
  type Licence,
  type LicenceQuoteRequest,
  type Product,
} from '@aerodeck/module-kit/domain';

/** One for each product that renews some of the licences: a trainer, or an aircraft's support. */
export function quoteRequests(
  catalogue: Catalogue | undefined,
  licences: Licence[],
  interval: BillingInterval,
): LicenceQuoteRequest[] {
  if (!catalogue) return [];
  const groups = new Map<string, string[]>();
  for (const { id, product } of licences) {
    const key = renewingKey(catalogue, product, interval);
    if (!groups.get(key)?.push(id)) groups.set(key, [id]);
  }
  return [...groups].map(([product, licenceIds]) => ({ product, licenceIds }));
}

function renewingKey(catalogue: Catalogue, key: string, interval: BillingInterval): string {
  const owned = findProduct(catalogue, key);
  const renews = (plan: Product): boolean =>
    owned?.kind === 'trainer'
      ? plan.kind === 'trainer' &&
        plan.platform === owned.platform &&
        plan.licenceType === owned.licenceType
      : plan.kind === 'support-extension';
  const plan = catalogue.products.find(
    (one) => one.aircraft === owned?.aircraft && billingInterval(one) === interval && renews(one),
  );
  // What has left the catalogue goes under its own key, for the server to explain.
  return plan?.key ?? key;
}
