/**
 * The host sets these to the running shop's before it loads a module. A build has the sample's, so
 * prerendered pages take the brand from `useShop`.
 */
export const brand: { readonly name: string; readonly slug: string } = {
  name: 'Aerodeck',
  slug: 'aerodeck',
};
