import { randomUUID } from 'node:crypto';
import type { BillingInterval, Quote } from '@aerodeck/shared-domain';
import { applyCode, tokenKeptDays, type CodeTerms } from '@aerodeck/shared-domain/codes';
import { sql } from 'kysely';
import { isSameSecret } from '../../platform/http/bearer';
import { badRequest, conflict, type ProblemError } from '../../platform/http/problem';
import { addDays, formatDay } from '../../platform/time';
import { selectRows, type Row } from '../schema/rows';
import type { Db } from '../schema/tables';
import type { Shop } from '../shop';
import { codeState, findCode, foldCode, type CodeRow, type CodeState } from './codes';
import { countUses } from './count-uses';
import { codeSchema, type CodeRequest } from './schemas';

/** An order's claim on a use of a code. */
export interface Claim {
  code: CodeRow;
  /** Names the cart, whose orders are one use. */
  use: string;
  /** The order with which this use began, if this is for the cart's second payment. */
  firstOrderId?: string;
}

/** A code that a buyer may use. */
export interface Offer extends Claim {
  terms: CodeTerms;
}

export function refuseCode(code: CodeRow, state: Exclude<CodeState, 'active'>): ProblemError {
  const say = (problem: string, words: string): ProblemError =>
    conflict(problem, `The code ${code.code} ${words}.`);
  const day = (iso: string | null): string => formatDay(new Date(iso ?? 0));
  if (state === 'not-yet-valid') {
    return say('code-not-yet-valid', `is not valid until ${day(code.firstDay)}`);
  }
  if (state === 'expired') return say('code-expired', `expired on ${day(code.lastDay)}`);
  return state === 'ended' ? say('code-expired', 'has expired') : say('code-used-up', 'is used up');
}

/**
 * Throws unless the code can be used. Reserved uses do not count here, since one may be the
 * caller's own: `takeUse` decides. `quote` is of the payment that the code is wanted for.
 */
export async function offerCode(
  { db, now }: Shop,
  { code: typed = '', firstOrder }: CodeRequest,
  quote?: Quote,
): Promise<Offer> {
  const code = await findCode(db, typed);
  if (!code) throw badRequest('code-unknown', 'We do not know this code. Please check it.');
  const first = firstOrder && (await findFirstOrder(db, code, firstOrder, quote));
  const use = first?.codeUse ?? randomUUID();
  const uses = first || code.useLimit === null ? 0 : (await countUses(db, code.code)).uses;
  // Midnight between the two payments of a cart does not change its price.
  const day = first && addDays(first.createdAt, 1) > now() ? first.createdAt : now();
  const state = codeState(code, uses, day);
  if (state !== 'active') throw refuseCode(code, state);

  const { percent, products } = code;
  const amount = code.amount && Math.max(0, code.amount - (first?.codeDiscount ?? 0));
  const terms = { code: code.code, percent, amount, products };
  return { code, terms, use, firstOrderId: first?.id };
}

/** Nothing unless it used this code and can still have a second payment, of the other interval. */
async function findFirstOrder(
  db: Db,
  { code }: CodeRow,
  { id, token }: NonNullable<CodeRequest['firstOrder']>,
  quote: Quote | undefined,
): Promise<Row<'orders'> | undefined> {
  const first = await selectRows(db, 'orders', { id, code }).executeTakeFirst();
  if (!first?.codeUse || !first.codeDiscount || !isSameSecret(token, first.token)) return undefined;
  const interval = intervalOf(first);
  if (first.status === 'cancelled' || first.quotationId || !interval) return undefined;
  if (quote && (quote.renewal?.interval ?? interval) === interval) return undefined;
  const others = await otherOrdersOf(db, code, first.codeUse, id);
  return others.every(isAwaitingCard) ? first : undefined;
}

/** The site that made a hand-off has no order's token, and shows the rest of the cart. */
export async function firstOrderOfHandOff(
  { db, now }: Shop,
  typed: string,
  handOffId: string | undefined,
): Promise<CodeRequest['firstOrder']> {
  if (!handOffId) return undefined;
  const orders = await selectRows(db, 'orders', { handOffId })
    .where(sql`lower(code)`, '=', codeSchema.safeParse(foldCode(typed)).data ?? '')
    .where('status', '<>', 'cancelled')
    .where('createdAt', '>', addDays(now(), -tokenKeptDays))
    .orderBy('seq')
    .execute();
  return orders.find((order) => !isAwaitingCard(order));
}

function intervalOf({ lines }: Row<'orders'>): BillingInterval | undefined {
  return lines.find(({ renewal }) => renewal)?.renewal?.interval;
}

export const isAwaitingCard = ({ status, invoiceTo }: Row<'orders'>): boolean =>
  status === 'pending' && !invoiceTo;

/** The orders of a use that are not cancelled, but for one. */
export function otherOrdersOf(
  db: Db,
  code: string,
  codeUse: string,
  butId: string,
): Promise<Row<'orders'>[]> {
  const standing = selectRows(db, 'orders', { code, codeUse }).where('status', '<>', 'cancelled');
  return standing.where('id', '<>', butId).execute();
}

export const codeIsForNothing = ({ code }: CodeTerms): ProblemError =>
  conflict('code-not-applicable', `The code ${code} does not apply to anything in this cart.`);

/** A second payment may get nothing off: the first had it all, or the code is not for its lines. */
export function quoteWithOffer(quote: Quote, offer: Offer): Quote {
  const after = applyCode(quote, offer.terms).quote;
  if (after.codeDiscount === 0 && !offer.firstOrderId) throw codeIsForNothing(offer.terms);
  return after;
}
