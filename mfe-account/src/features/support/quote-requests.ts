import {
  billingInterval,
  findProduct,
  type BillingInterval,
  type Catalogue,
  type Licence,
  type LicenceQuoteRequest,
  type Product,
} from '@aerodeck/module-kit/domain';

/**
 * One for each product that renews some of the licences: a trainer, or an aircraft's support.
 * Nothing when one of them has no such product on sale.
 */
export function quoteRequests(
  catalogue: Catalogue | undefined,
  licences: Licence[],
  interval: BillingInterval,
): LicenceQuoteRequest[] | undefined {
  if (!catalogue) return [];
  const groups = new Map<string, string[]>();
  for (const licence of licences) {
    const key = renewingPlan(catalogue, licence, interval)?.key;
    if (!key) return undefined;
    if (!groups.get(key)?.push(licence.id)) groups.set(key, [licence.id]);
  }
  return [...groups].map(([product, licenceIds]) => ({ product, licenceIds }));
}

function renewingPlan(
  catalogue: Catalogue,
  licence: Licence,
  interval: BillingInterval,
): Product | undefined {
  const owned = findProduct(catalogue, licence.product);
  const aircraft = licence.aircraft ?? owned?.aircraft;
  const renews = (plan: Product): boolean =>
    licence.kind === 'suite'
      ? plan.kind === 'support-extension'
      : plan.kind === 'trainer' &&
        owned?.kind === 'trainer' &&
        plan.platform === owned.platform &&
        plan.licenceType === owned.licenceType;
  return catalogue.products.find(
    (plan) => plan.aircraft === aircraft && billingInterval(plan) === interval && renews(plan),
  );
}
