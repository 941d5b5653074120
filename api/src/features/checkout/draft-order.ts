import {
  findProduct,
  isLicensed,
  type Catalogue,
  type Line,
  type OrderRequest,
  type PricedLine,
  type Quote,
} from '@aerodeck/shared-domain';
import { quoteLines } from '../../domain/catalogue/quote-lines';
import type { OrderLine } from '../../domain/schema/order-tables';
import type { PriceBook, Shop } from '../../domain/shop';
import { badRequest, conflict } from '../../platform/http/problem';
import type { OneOffDiscount } from '../../vendors/paddle/gateway';
import type { PaddleItem } from '../../vendors/paddle/subscription-gateway';
import { countLicenceLine } from './licence-lines';

/** What an order is stored with, and what Paddle is asked to charge. */
export interface Draft {
  lines: OrderLine[];
  items: PaddleItem[];
  total: number;
  discountId: string | undefined;
  discount?: OneOffDiscount;
  code?: string;
  codeDiscount?: number;
  partner?: string;
}

export function checkInvoiceable({ lines, total }: Draft): void {
  if (total === 0) {
    const detail = 'Nothing is due today, so there is nothing to invoice. Please order by card.';
    throw badRequest('nothing-to-invoice', detail);
  }
  const monthly = lines.find(({ renewal }) => renewal?.interval === 'monthly');
  if (!monthly) return;
  const detail = `${monthly.title} is billed monthly. Only annual and one-time items can be paid by invoice.`;
  throw badRequest('monthly-by-invoice', detail);
}

export function checkShownTotal(drafts: Draft[], shown: number | undefined): void {
  if (shown === undefined || shown === drafts.reduce((sum, { total }) => sum + total, 0)) return;
  throw conflict('price-changed', 'A price has changed. Please reload the page to see it.');
}

/** Prices the request, and writes down what each Paddle price in it will grant. */
export async function draftOrder(
  shop: Shop,
  request: Pick<OrderRequest, 'email' | 'lines'>,
): Promise<Draft & { quote: Quote }> {
  const checked = await Promise.all(
    request.lines.map((line) => checkLine(shop, request.email, line)),
  );
  const claims = checked.flatMap(({ claims }) => claims);
  if (new Set(claims).size < claims.length) {
    throw badRequest('repeated-licence', 'Two lines buy the same thing for the same licence.');
  }
  const quote = await quoteLines(
    shop,
    checked.map(({ line }) => line),
  );
  const prices = await shop.prices();
  const lines = quote.lines.map((line, index) => ({
    ...describeLine(shop.catalogue, prices, line),
    targets: checked[index]?.targets ?? [],
  }));
  const [discountId] = quote.discountIds;
  return { quote, lines, items: quote.paddleItems, total: quote.total, discountId };
}

async function checkLine(
  shop: Shop,
  email: string,
  line: Line,
): Promise<{ line: Line; targets: OrderLine['targets']; claims: string[] }> {
  const { licenceIds } = line;
  if (!licenceIds) {
    const product = findProduct(shop.catalogue, line.product);
    if (product && !isLicensed(product)) {
      throw badRequest('licences-required', `Choose the licences that ${product.title} is for.`);
    }
    return { line, targets: [], claims: [] };
  }
  if (line.quantity !== undefined && line.quantity !== licenceIds.length) {
    throw badRequest('bad-quantity', 'quantity must be the number of licences chosen');
  }
  const counted = await countLicenceLine(shop, email, { product: line.product, licenceIds });
  const { kind, key } = counted.product;
  return {
    line: counted.line,
    targets: counted.licences.map(({ id, paidUntil }) => ({
      id,
      paidUntil: paidUntil.toISOString(),
    })),
    claims: licenceIds.map((id) => `${id} ${kind === 'add-on' ? key : kind}`),
  };
}

function describeLine(
  catalogue: Catalogue,
  prices: PriceBook,
  line: PricedLine,
): Omit<OrderLine, 'targets'> {
  const product = findProduct(catalogue, line.product);
  if (!product) throw new Error(`${line.product} was priced but is not in the catalogue.`);
  const included = product.kind === 'suite' ? product.includedAddOns : [];
  const addOns = (product.kind === 'add-on' ? [product.key] : [...included, ...line.addOns])
    .flatMap((key) => findProduct(catalogue, key) ?? [])
    .map(({ key, title, items }) => ({
      key,
      title,
      item: line.items.find(({ priceId }) => priceId === items[0]?.priceId),
    }));
  const recurring = line.items.find(({ frequency }) => frequency !== 'one-time');
  const licence = line.items.find(
    (item) => item !== recurring && !addOns.some((addOn) => addOn.item === item),
  );
  const main = product.kind === 'suite' ? licence : (recurring ?? line.items[0]);
  if (!main) throw new Error(`${line.product} has no item to grant it.`);

  return {
    product: product.key,
    title: product.title,
    kind: product.kind,
    quantity: line.quantity,
    total: line.total,
    download: product.download,
    priceId: prices.priceId(main),
    renewal:
      recurring && recurring.frequency !== 'one-time'
        ? {
            priceId: prices.priceId(recurring),
            amount: recurring.amount,
            interval: recurring.frequency,
          }
        : null,
    addOns: addOns.map(({ key, title, item = main }) => ({
      key,
      title,
      priceId: prices.priceId(item),
      included: !line.addOns.includes(key),
    })),
  };
}
