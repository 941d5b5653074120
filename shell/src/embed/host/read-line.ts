import { findProduct, isLicensed, limits, type Catalogue } from '@aerodeck/shared-domain';
import { toCartLine, type CartLine } from '@aerodeck/shared-domain/cart';
import { methodError } from './method-error';

const quotedLength = 60;
const quote = (value: unknown): string => `“${String(value).slice(0, quotedLength)}”`;

/** Reads the line that a site's script asks for, and spells it as the shop's own buttons do. */
export function readLine(catalogue: Catalogue, given: unknown): CartLine {
  const { product: key, quantity = 1, addOns } = Object(given) as Record<string, unknown>;
  const find = (key: unknown): ReturnType<typeof findProduct> =>
    typeof key === 'string' ? findProduct(catalogue, key) : undefined;

  const product = find(key);
  if (!product) throw methodError('unknown-product', `Unknown product ${quote(key)}.`);
  if (!isLicensed(product)) {
    throw methodError('unknown-product', `${quote(key)} is sold only for a licence that one owns.`);
  }
  // A form field gives text.
  const count = typeof quantity === 'string' && /^\d+$/.test(quantity) ? +quantity : quantity;
  if (
    typeof count !== 'number' ||
    !Number.isInteger(count) ||
    count < 1 ||
    count > limits.quantity
  ) {
    const advice = `Use a whole number from 1 to ${limits.quantity}.`;
    throw methodError('bad-quantity', `Bad quantity ${quote(quantity)}. ${advice}`);
  }

  const suite = product.kind === 'suite' ? product : undefined;
  const keys = [addOns ?? []].flat().flatMap((name) => {
    const addOn = find(name)?.key ?? '';
    if (suite?.offeredAddOns.includes(addOn)) return addOn;
    if (suite?.includedAddOns.includes(addOn)) return [];
    throw methodError('unknown-add-on', `${product.title} has no add-on ${quote(name)}.`);
  });
  return toCartLine({ product: product.key, quantity: count, addOns: [...new Set(keys)] });
}
