import { tiersOf, type Product, type SuiteProduct } from '@aerodeck/shared-domain';
import type { CatalogueFile } from './catalogue-schemas';
import type { Report } from './findings';

/** Paddle takes no smaller payment, so such an amount is surely in euros. */
const leastCharge = 70;

/** Slips that would sell a product at a price that nobody meant. */
export function checkAmounts(file: CatalogueFile, product: Product, fault: Report): void {
  for (const { amount, priceId } of product.items) {
    if (amount >= leastCharge) continue;
    fault(
      'items',
      `${priceId} costs ${amount} cents. Amounts are cents, and at least ${leastCharge}.`,
    );
  }
  tiersOf(product).forEach((tier, index, tiers) => {
    if (tier.amount <= (tiers[index - 1]?.amount ?? Infinity)) return;
    fault('items', `A seat costs more from ${tier.minimumQuantity} seats on than below that.`);
  });
  if (product.kind === 'suite') checkSuiteAmounts(file, product, fault);
}

function checkSuiteAmounts(file: CatalogueFile, suite: SuiteProduct, fault: Report): void {
  const support = suite.items.find((item) => item.frequency !== 'one-time');
  const discounts = suite.items.flatMap((item) =>
    file.discounts.filter(({ code }) => code === item.discount),
  );
  const taken = discounts.reduce((sum, { amount }) => sum + amount, 0);
  if (support && discounts[0] && taken !== support.amount) {
    fault(
      'items',
      `The discount ${discounts[0].code} takes off ${taken}, but the support that it pays for (${support.priceId}) has the amount ${support.amount}. Make them equal.`,
    );
  }

  for (const key of suite.offeredAddOns) {
    const price = file.products.find((one) => one.key === key)?.items[0]?.priceId;
    if (suite.includedAddOns.includes(key) || suite.items.some((one) => one.priceId === price)) {
      fault('offeredAddOns', `${key} is part of this Suite already, and would be charged twice.`);
    }
  }
}
