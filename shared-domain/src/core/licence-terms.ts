import type { LicensedProduct } from './catalogue';

const devices: Record<string, string> = { iOS: 'an iPad', Windows: 'a Windows PC or tablet' };

/** How the product may be used, in one sentence. */
export function describeUse(product: LicensedProduct): string {
  if (product.kind === 'suite') {
    const licence = product.terms.commercialUse
      ? 'A user licence that allows commercial use'
      : 'A non-commercial user licence for private home use';
    return `${licence}. It is perpetual and transferable on request.`;
  }
  const { hoursPerDay, hardwareCdu } = product.terms;
  if (hoursPerDay !== null) {
    const device = devices[product.platform] ?? product.platform;
    return `${product.licenceType} use on ${device}, limited to ${hoursPerDay} hours per day, at home or at work.`;
  }
  return hardwareCdu
    ? `${product.licenceType} use with no restrictions, with optional hardware CDU connectivity.`
    : `${product.licenceType} use with no restrictions.`;
}
