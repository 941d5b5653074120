import type { AnswerOf, PricedItem, PricedLine, Quote } from '@aerodeck/shared-domain';

/** One of `percent` and `amount` is set. Without `products` it is for all. */
export type CodeTerms = AnswerOf<'POST /api/codes/check'>;

export interface AfterCode {
  /** Its `codeDiscount` is 0 if the code is for nothing in it. */
  quote: Quote & { code: string; codeDiscount: number };
  /** For the second payment of the same cart. */
  left: CodeTerms;
}

/** Paddle refuses a payment of less, unless it is of nothing. */
const leastCharge = 70;

/** Takes a code off what one payment's quote has due today. The browser and the server call this. */
export function applyCode(quote: Quote, terms: CodeTerms): AfterCode {
  const { code, percent, amount, products } = terms;
  const covered = quote.lines.map((line) => coveredAmount(line, products));
  const most = covered.reduce((sum, cents) => sum + cents, 0);
  const offered =
    percent === null ? Math.min(amount ?? 0, most) : share(most, Math.round(percent * 100), 10_000);
  const codeDiscount = offered > 0 && quote.total - offered < leastCharge ? most : offered;

  // Rounding the running sum, and not each line, makes the lines add up.
  let [coveredSoFar, givenSoFar] = [0, 0];
  const lines = quote.lines.map((line, index) => {
    coveredSoFar += covered[index] ?? 0;
    const given = share(codeDiscount, coveredSoFar, most || 1) - givenSoFar;
    givenSoFar += given;
    return { ...line, codeDiscount: given, total: line.total - given };
  });
  return {
    quote: { ...quote, lines, code, codeDiscount, total: quote.total - codeDiscount },
    left: { ...terms, amount: amount === null ? null : Math.max(0, amount - codeDiscount) },
  };
}

/** A product's code covers its line with the add-ons. An add-on's covers it on a Suite's line too. */
export function coveredItems(line: PricedLine, products: readonly string[] | null): PricedItem[] {
  if (!products || products.includes(line.product)) return line.items;
  // Each add-on is one item, and they come last.
  return line.items
    .slice(line.items.length - line.addOns.length)
    .filter((_, index) => products.includes(line.addOns[index] ?? ''));
}

function coveredAmount(line: PricedLine, products: readonly string[] | null): number {
  const items = coveredItems(line, products);
  const listed = items.reduce((sum, { amount, quantity }) => sum + amount * quantity, 0);
  return Math.min(listed, line.total);
}

/** To the nearest cent. The product can be too large for a number. */
function share(cents: number, part: number, whole: number): number {
  return Number((2n * BigInt(cents) * BigInt(part) + BigInt(whole)) / (2n * BigInt(whole)));
}
