import type { Bill, Discount, Item, Line } from './records';

export interface Totals {
  subtotal: number;
  discount: number;
  tax: number;
  total: number;
}

/** Paddle takes no payment of fewer cents, unless it is of nothing. */
export const smallestCharge = 70;

export function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/** Rounds halves away from zero, so that a line and its reversal cancel out. */
function round(cents: number): number {
  return Math.sign(cents) * Math.round(Math.abs(cents)) || 0;
}

function listAmount({ price, quantity }: Item): number {
  return Number(price.unit_price.amount) * quantity;
}

export function lineTotals(line: Line, taxRate: number): Totals {
  const amount = round(listAmount(line) * Number(line.proration?.rate ?? 1));
  const payable = amount - line.discount;
  if (line.price.tax_mode === 'external') {
    const tax = round(payable * taxRate);
    return { subtotal: amount, discount: line.discount, tax, total: payable + tax };
  }
  const subtotal = round(amount / (1 + taxRate));
  const discount = round(line.discount / (1 + taxRate));
  return { subtotal, discount, tax: payable - subtotal + discount, total: payable };
}

export function billTotals({ lines, tax_rate }: Pick<Bill, 'lines' | 'tax_rate'>): Totals {
  const each = lines.map((line) => lineTotals(line, tax_rate));
  const add = (name: keyof Totals): number => sum(each.map((totals) => totals[name]));
  return {
    subtotal: add('subtotal'),
    discount: add('discount'),
    tax: add('tax'),
    total: add('total'),
  };
}

/** What the buyer has to pay. */
export function amountDue(bill: Bill): number {
  return Math.max(0, billTotals(bill).total) - bill.credit - (bill.credited ?? 0);
}

/** Paddle does not say how it spreads a flat amount. Here the lines share it by their amounts. */
export function applyDiscount(lines: Line[], discount: Discount | undefined): Line[] {
  const amount = Number(discount?.amount ?? 0);
  const isCovered = ({ price, product }: Line): boolean =>
    !discount?.restrict_to?.length ||
    discount.restrict_to.some((id) => id === price.id || id === product.id);
  let listLeft = sum(lines.filter(isCovered).map(listAmount));
  let flatLeft = Math.min(amount, listLeft);
  return lines.map((line) => {
    if (!discount || !isCovered(line)) return { ...line, discount: 0 };
    const offered = {
      flat: round(flatLeft * (listAmount(line) / listLeft)),
      flat_per_seat: amount * line.quantity,
      percentage: round((listAmount(line) * amount) / 100),
    }[discount.type];
    const given = Math.min(offered, listAmount(line));
    flatLeft -= given;
    listLeft -= listAmount(line);
    return { ...line, discount: given };
  });
}

export function formatMoney(cents: number, currency: string): string {
  return new Intl.NumberFormat('en-GB', { style: 'currency', currency }).format(cents / 100);
}
