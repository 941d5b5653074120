import type { AnswerOf, BodyOf } from './api/operations';

/** What a shopper asks for. It holds no price. */
export type Line = BodyOf<'POST /api/quotes'>['lines'][number];

/** All amounts are euro cents, excluding VAT. */
export type Quote = AnswerOf<'POST /api/quotes'>;
export type PricedLine = Quote['lines'][number];
export type PricedItem = Quote['items'][number];
