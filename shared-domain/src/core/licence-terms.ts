import type { LicensedProduct } from './catalogue';

/** How the product may be used, in one sentence. */
export function describeUse(product: LicensedProduct): string {
  if (product.kind === 'suite') {
    return 'A non-commercial user licence for private home use. It is perpetual and transferable on request.';
  }
  const { hoursPerDay, hardwareCdu } = product.terms;
  if (hoursPerDay !== null) {
    const device = product.platform === 'iOS' ? 'an iPad' : 'a Windows PC or tablet';
    return `Personal use on ${device}, limited to ${hoursPerDay} hours per day, at home or at work.`;
  }
  return hardwareCdu
    ? 'Classroom use with no restrictions, with optional hardware CDU connectivity.'
    : 'Classroom use with no restrictions.';
}
