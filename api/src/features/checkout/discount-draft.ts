import type { Quote } from '@aerodeck/shared-domain';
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
    ...line.items.filter(({ discount }) => discount && line.discount > 0),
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

/** A code's partner comes before a link's: the publisher pays for that code. */
export async function creditedPartner(
  { db }: Shop,
  named: string | undefined,
  code: CodeRow | undefined,
): Promise<string | undefined> {
  return code?.partner ?? (await findPartner(db, named))?.code;
}
