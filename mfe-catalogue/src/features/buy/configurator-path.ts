import { billingInterval, type LicensedProduct, type PricedLine } from '@aerodeck/shared-domain';
import { paths } from '../../paths';

/** The configurator, preset to a line. */
export function configuratorPath(product: LicensedProduct, line: PricedLine): string {
  const presets =
    product.kind === 'trainer'
      ? {
          platform: product.platform,
          licence: product.licenceType,
          subscription: billingInterval(product),
        }
      : { configuration: product.configuration, addOns: line.addOns.join(',') };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(presets)) if (value) query.set(name, value);
  query.set('quantity', String(line.quantity));
  return `${paths[product.kind]}/${product.aircraft}?${query}`;
}
