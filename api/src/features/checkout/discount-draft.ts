import type { PricedItem, PricedLine, Quote } from '@aerodeck/shared-domain';
import { applyCode, coveredItems, type CodeTerms } from '@aerodeck/shared-domain/codes';
import type { CodeRow } from '../../domain/codes/codes';
import { findPartner } from '../../domain/partners/partners';
import type { Shop } from '../../domain/shop';
import type { Draft } from './draft-order';

/** Takes a code off a draft. Paddle takes one discount, so the Suite's own goes into the same. */
export async function discountDraft(
  shop: Shop,
  draft: Draft,
  before: Quote,
  terms: CodeTerms,
): Promise<{ draft: Draft; left: CodeTerms }> {
  const { quote, left } = applyCode(before, terms);
  const { code, codeDiscount, total } = quote;
  if (codeDiscount === 0) return { draft, left };

  const items = before.lines.flatMap((line) => [
    ...coveredItems(line, terms.products),
    ...bearerOfOwnDiscount(line),
  ]);
  const prices = await shop.prices();
  const discount = {
    description: before.discount > 0 ? `First year of support, and code ${code}` : `Code ${code}`,
    amount: before.discount + codeDiscount,
    priceIds: [...new Set(items.map((item) => prices.priceId(item)))],
  };
  const lines = draft.lines.map((line, index) => {
    const { total = line.total, codeDiscount } = quote.lines[index] ?? {};
    return { ...line, total, codeDiscount };
  });
  return {
    draft: { ...draft, lines, total, code, codeDiscount, discount, discountId: undefined },
    left,
  };
}

/**
 * The cheapest of a Suite's own prices that covers its discount. Paddle spreads the merged amount as
 * it likes, so a dearer one could draw off most of a code that is for another line, and of its refund.
 */
function bearerOfOwnDiscount({ items, addOns, discount }: PricedLine): PricedItem[] {
  if (discount === 0) return [];
  const own = items.slice(0, items.length - addOns.length);
  const cost = ({ amount, quantity }: PricedItem): number => amount * quantity;
  const enough = own.filter((item) => cost(item) >= discount).sort((a, b) => cost(a) - cost(b));
  return enough[0] ? [enough[0]] : own;
}

/** A code's partner comes before a link's: the publisher pays for that code. */
export async function creditedPartner(
  { db }: Shop,
  named: string | undefined,
  code: CodeRow | undefined,
): Promise<string | undefined> {
  return code?.partner ?? (await findPartner(db, named))?.code;
}
