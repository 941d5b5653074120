import { planPayments, type Quote, type QuotationRequest } from '@aerodeck/shared-domain';
import { storeQuotation } from '../../domain/orders/quotations';
import type { QuotationPart } from '../../domain/schema/invoice-tables';
import type { Shop } from '../../domain/shop';
import { fingerprintOf } from '../../platform/fingerprint';
import { badRequest } from '../../platform/http/problem';
import { checkShownTotal, draftOrder } from './draft-order';

/** Keeps today's prices for a cart, as the orders that it would be. Gives the id. */
export async function makeQuotation(
  shop: Shop,
  request: QuotationRequest,
  { isListed, key }: { isListed: boolean; key: string | undefined },
): Promise<string> {
  const { email, company, address = [], taxNumber, reference, total } = request;
  const { groups, unavailable } = planPayments(shop.catalogue, request.lines);
  if (unavailable[0]) {
    throw badRequest('unknown-product', `product ${unavailable[0].product} not found`);
  }
  const parts = [];
  for (const { lines } of groups) {
    const { quote, ...draft } = await draftOrder(shop, { email, lines });
    parts.push({ ...draft, rows: rowsOf(quote), renewal: quote.renewal });
  }
  checkShownTotal(parts, total);
  return storeQuotation(shop.db, email, {
    addressee: {
      company,
      address: address.filter(Boolean),
      taxNumber: taxNumber || null,
      reference: reference || null,
    },
    parts,
    isListed,
    idempotencyKey: key ? fingerprintOf(key, request) : null,
    createdAt: shop.now(),
  });
}

function rowsOf({ lines }: Quote): QuotationPart<never>['rows'] {
  return lines.flatMap(({ items, discount, quantity }) => {
    const rows = items.map(({ title, quantity, amount }) => ({
      title,
      quantity,
      unitAmount: amount,
      amount: quantity * amount,
    }));
    const saving = { title: 'Discount', quantity, unitAmount: -discount / quantity };
    return discount > 0 ? [...rows, { ...saving, amount: -discount }] : rows;
  });
}
