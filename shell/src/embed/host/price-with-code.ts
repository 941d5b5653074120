import { parseReferralText } from '@aerodeck/shared-domain/cart';
import {
  codeTotal,
  discountCart,
  findFirstHandOff,
  grandTotal,
  readHandOffs,
  type Payment,
} from '@aerodeck/shared-domain/checkout';
import type { CodeTerms } from '@aerodeck/shared-domain/codes';
import { readDiscountCode } from '@aerodeck/shared-domain/readers';
import { ApiError, request } from '@aerodeck/shared-domain/request';
import type { MethodError, PricedCart } from '../../../../types/embed';
import { methodError } from './method-error';
import type { Page } from './page';

type Amounts = Pick<PricedCart, 'total' | 'codeDiscount' | 'codeProblem'>;

/** A code that is refused is no failure here: the cart sells without it. */
export async function priceWithCode(
  page: Page,
  payments: readonly Payment[],
  code: string | undefined,
): Promise<Amounts> {
  const plain = { total: grandTotal(payments), codeDiscount: 0 };
  if (!code || payments.length === 0) return plain;
  try {
    const terms = await checkCode(page, payments, code);
    const codeDiscount = codeTotal(discountCart(payments, terms));
    // An amount of which nothing is left came off the cart's first payment.
    if (codeDiscount > 0 || terms.amount === 0)
      return { total: plain.total - codeDiscount, codeDiscount };
    return {
      ...plain,
      codeProblem: `The code ${terms.code} does not apply to anything in this cart.`,
    };
  } catch (error) {
    if ((error as MethodError).code !== 'bad-code') throw error;
    return { ...plain, codeProblem: (error as MethodError).message };
  }
}

export async function checkCode(
  { shopUrl: apiUrl, data }: Page,
  payments: readonly Payment[],
  given: unknown,
): Promise<CodeTerms> {
  const code = readDiscountCode(parseReferralText(given) ?? '');
  if (!code) throw methodError('bad-code', 'Give the code as text.');
  const handOffId = findFirstHandOff(data.catalogue, readHandOffs(), payments);
  try {
    return await request({ apiUrl }, 'POST /api/codes/check', { body: { code, handOffId } });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const isRefused = error.status >= 400 && error.status < 500;
    throw methodError(isRefused ? 'bad-code' : 'unavailable', error.message);
  }
}
