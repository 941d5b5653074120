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
  const { hoursPerDay, hardwareCdu, commercialUse } = product.terms;
  if (hoursPerDay !== null) {
    const device = devices[product.platform] ?? product.platform;
    const where = commercialUse ? 'at home or at work' : 'and not for commercial use';
    return `${product.licenceType} use on ${device}, limited to ${hoursPerDay} hours per day, ${where}.`;
  }
  const limit = commercialUse
    ? 'with no restrictions'
    : 'that is not commercial, with no daily limit';
  const cdu = hardwareCdu ? ', with optional hardware CDU connectivity' : '';
  return `${product.licenceType} use ${limit}${cdu}.`;
}
