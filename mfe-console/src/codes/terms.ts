import { formatPrice, type AnswerOf } from '@aerodeck/module-kit/domain';
import { count } from '@aerodeck/module-kit/ui';
import { formatUtcDay } from '../history/format-time';

export type DiscountCode = AnswerOf<'GET /api/admin/codes'>['codes'][number];

type Optional = 'percent' | 'amount' | 'products' | 'firstDay' | 'lastDay' | 'useLimit' | 'partner';

/** Of a code that exists, or of one that is about to. */
export type Terms = Pick<DiscountCode, 'code'> & Partial<Pick<DiscountCode, Optional>>;

export function formatDiscount({ percent, amount }: Terms): string {
  return amount ? formatPrice(amount) : `${percent}%`;
}

/** Empty for a code without days. */
export function formatDays({ firstDay, lastDay }: Terms): string {
  const from = firstDay && `from ${formatUtcDay(firstDay)}`;
  const until = lastDay && `until ${formatUtcDay(lastDay)}`;
  return [from, until].filter(Boolean).join(' ');
}

export function describeTerms(terms: Terms, titleOf: (key: string) => string): string {
  const { code, amount, products, useLimit, partner } = terms;
  const named = products && products.length <= 3 && products.map(titleOf).join(' and ');
  const what = products ? named || count(products.length, 'product') : 'any product';
  return [
    `${code} takes ${formatDiscount(terms)} off ${what}${amount ? ', once a cart' : ''}.`,
    `It works ${formatDays(terms) || 'until you end it'},`,
    `for ${useLimit ? count(useLimit, 'cart') : 'any number of carts'}.`,
    partner && `Its orders are credited to ${partner}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
