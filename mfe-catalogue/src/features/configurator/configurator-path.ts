import {
  billingInterval,
  type Brand,
  type LicensedProduct,
  type PricedLine,
} from '@aerodeck/module-kit/domain';
import { addressOf, paths, suitePath } from '@aerodeck/module-kit/storefront';

/** The configurator, set to a line. */
export function configuratorPath(brand: Brand, product: LicensedProduct, line: PricedLine): string {
  const { aircraft } = product;
  const { quantity, addOns } = line;
  if (product.kind === 'suite') {
    const { configuration } = product;
    return addressOf(suitePath(brand), { aircraft, configuration, addOns, quantity });
  }
  const { platform, licenceType: licence } = product;
  const subscription = billingInterval(product);
  return addressOf(paths.trainer, { aircraft, platform, licence, subscription, quantity });
}
