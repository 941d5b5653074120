import {
  billingInterval,
  findProduct,
  monthsLapsed,
  type Catalogue,
  type LicenceQuote,
  type LicenceQuoteRequest,
  type Product,
} from '@aerodeck/shared-domain';
import { quoteLines } from '../../domain/catalogue/quote-lines';
import { isSameTrainer } from '../../domain/catalogue/same-trainer';
import { idAt } from '../../domain/customers/customers';
import {
  extendedUntil,
  licenceState,
  selectLicences,
  type LicenceRow,
} from '../../domain/licences/licence-state';
import { isInvoiced } from '../../domain/orders/order';
import { selectRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { anyOf } from '../../platform/database/sql';
import { badRequest, conflict, notFound } from '../../platform/http/problem';

export interface LicenceLine {
  line: LicenceQuote['line'];
  product: Product;
  licences: LicenceRow[];
}

/** Checks that the customer's licences can have the product, and counts any months to catch up. */
export async function countLicenceLine(
  shop: Shop,
  email: string,
  { product: key, licenceIds }: LicenceQuoteRequest,
): Promise<LicenceLine> {
  const product = findProduct(shop.catalogue, key);
  if (!product) throw badRequest('unknown-product', `product ${key} not found`);
  if (product.kind === 'suite') {
    throw badRequest('unexpected-licences', `${product.title} is not bought for a licence.`);
  }
  const licences = await selectLicences(shop.db)
    .where('licences.id', '=', anyOf(licenceIds))
    .where('licences.ownerId', '=', idAt(email))
    .orderBy('licences.seq')
    .execute();
  if (licences.length < licenceIds.length) throw notFound('licence');
  const now = shop.now();
  for (const licence of licences) checkFits(shop.everSold, product, licence, now);

  await checkNotInvoiced(shop, email, product, licenceIds);

  const months = licences.reduce((sum, { paidUntil }) => sum + monthsLapsed(paidUntil, now), 0);
  const line = {
    product: product.key,
    quantity: licences.length,
    ...(product.kind === 'support-extension' && { secondaryQuantity: months }),
    licenceIds,
  };
  return { line, product, licences };
}

/** Both invoices would be owed, and only one could be delivered. */
async function checkNotInvoiced(
  { db }: Shop,
  email: string,
  { kind, key }: Product,
  licenceIds: string[],
): Promise<void> {
  const pending = selectRows(db, 'orders', { status: 'pending' }).where(isInvoiced);
  const orders = await pending.where('customerId', '=', idAt(email)).execute();
  const wanted = new Set(licenceIds);
  const isTaken = orders
    .flatMap(({ lines }) => lines)
    .filter((line) => (kind === 'add-on' ? line.product === key : line.kind === kind))
    .some(({ targets }) => targets.some(({ id }) => wanted.has(id)));
  if (!isTaken) return;
  const detail = 'You have an unpaid invoice for this already. Pay or cancel it under My orders.';
  throw conflict('already-invoiced', detail);
}

function checkFits(catalogue: Catalogue, product: Product, licence: LicenceRow, now: Date): void {
  const name = `The licence ending in ${licence.key.slice(-5)}`;
  const owned = findProduct(catalogue, licence.product);
  if (product.kind === 'trainer') {
    if (!isSameTrainer(product, owned)) {
      throw conflict('wrong-product', `${name} is not for the same trainer as ${product.title}.`);
    }
  } else if (licence.kind !== 'suite' || owned?.aircraft !== product.aircraft) {
    throw conflict('wrong-product', `${name} is not for the same Suite as ${product.title}.`);
  }
  if (licence.standing !== 'good') {
    throw conflict('licence-not-active', `${name} is ${licence.standing}.`);
  }
  if (product.kind === 'support-extension' && !licenceState(licence, now).canExtend) {
    throw conflict('already-renews', `${name} has support that already renews.`);
  }
  if (product.kind === 'trainer' && !licenceState(licence, now).canExtend) {
    throw conflict('already-renews', `${name} already renews.`);
  }
  if (licence.addOns.includes(product.key)) {
    throw conflict('already-owned', `${name} already has the ${product.title}.`);
  }
}

export async function quoteForLicences(
  shop: Shop,
  email: string,
  request: LicenceQuoteRequest,
): Promise<LicenceQuote> {
  const now = shop.now();
  const { line, product, licences } = await countLicenceLine(shop, email, request);
  const interval = billingInterval(product);
  return {
    line,
    quote: await quoteLines(shop, [line]),
    firstRenewalAt: interval ? extendedUntil(now, now, interval).toISOString() : null,
    licences: licences.map(({ id, paidUntil }) => ({
      id,
      monthsLapsed: product.kind === 'support-extension' ? monthsLapsed(paidUntil, now) : 0,
      paidUntil: (interval ? extendedUntil(paidUntil, now, interval) : paidUntil).toISOString(),
    })),
  };
}
