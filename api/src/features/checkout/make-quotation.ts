import { planPayments, type Quote, type QuotationRequest } from '@aerodeck/shared-domain';
import { codeIsForNothing, offerCode } from '../../domain/codes/offer-code';
import { storeQuotation } from '../../domain/orders/quotations';
import type { QuotationPart } from '../../domain/schema/invoice-tables';
import type { Shop } from '../../domain/shop';
import { fingerprintOf } from '../../platform/fingerprint';
import { badRequest } from '../../platform/http/problem';
import { creditedPartner, discountDraft } from './discount-draft';
import { checkShownTotal, draftOrder, type Draft } from './draft-order';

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
  const offer = request.code ? await offerCode(shop, request) : undefined;
  const partner = await creditedPartner(shop, request.partner, offer?.code);
  let terms = offer?.terms;
  const parts = [];
  for (const { lines } of groups) {
    const { quote, ...listed } = await draftOrder(shop, { email, lines });
    const after = terms && (await discountDraft(shop, listed, quote, terms));
    const draft = after?.draft ?? listed;
    terms = after?.left;
    const rows = [...rowsOf(quote), ...codeRows(draft)];
    parts.push({ ...draft, partner, rows, renewal: quote.renewal });
  }
  if (terms && !parts.some(({ code }) => code)) throw codeIsForNothing(terms);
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

function codeRows({ code, codeDiscount }: Draft): QuotationPart<never>['rows'] {
  if (!codeDiscount) return [];
  return [{ title: `Code ${code}`, quantity: 1, unitAmount: -codeDiscount, amount: -codeDiscount }];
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
