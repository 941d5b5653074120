import { create } from 'zustand';
import type { CodeTerms } from '../codes';
import { ApiError, request } from '../request';
import type { FirstOrder } from './discount-cart';

export interface CodeQuestion {
  code: string;
  firstOrder?: FirstOrder;
  /** Stands for `firstOrder` on an embedding site. */
  handOffId?: string;
}

/** Has either `terms` or a `refusal`. */
export interface CodeAnswer extends CodeQuestion {
  terms?: CodeTerms;
  /** Why the prices are without the code, fit to show. */
  refusal?: string;
  /** The shop gave no verdict, so asking again may help. */
  isOpen?: boolean;
  at: number;
}

/** Kept from page to page, so that the total does not flicker on the way to the payment. */
export const useCodeAnswers = create<Record<string, CodeAnswer>>()(() => ({}));

export function answerKey({ code, firstOrder, handOffId }: CodeQuestion): string {
  return `${code.toLowerCase()} ${firstOrder?.id ?? handOffId}`;
}

export async function askAboutCode(
  api: { apiUrl: string },
  { code, firstOrder, handOffId }: CodeQuestion,
): Promise<CodeAnswer> {
  const body = { code, firstOrder, handOffId };
  return request(api, 'POST /api/codes/check', { body }).then(
    (terms) => keep(body, { terms }),
    (error: ApiError) => keepRefusal(body, error),
  );
}

/** An order can be refused a code that its check let pass, as when another buyer was quicker. */
export function noteCodeRefusal(question: CodeQuestion, error: unknown): boolean {
  const isAboutCode =
    error instanceof ApiError && /^(code-|too-many-guesses)/.test(error.code ?? '');
  if (isAboutCode) keepRefusal(question, error);
  return isAboutCode;
}

function keepRefusal(question: CodeQuestion, { code, message }: ApiError): CodeAnswer {
  return keep(question, { refusal: message, isOpen: !code?.startsWith('code-') });
}

function keep(
  { code, firstOrder, handOffId }: CodeQuestion,
  verdict: Partial<CodeAnswer>,
): CodeAnswer {
  const answer = { code, firstOrder, handOffId, ...verdict, at: Date.now() };
  useCodeAnswers.setState({ [answerKey(answer)]: answer });
  return answer;
}
