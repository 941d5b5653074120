import { useReferral, type Referral } from '@aerodeck/shared-domain/cart';
import { useHost } from '@aerodeck/shared-domain/contract';
import { useEffect, useEffectEvent, useState } from 'react';
import { readDiscountCode } from '../readers/code';
import {
  answerKey,
  askAboutCode,
  useCodeAnswers,
  type CodeAnswer,
  type CodeQuestion,
} from './code-answers';
import { discountCart, findFirstHandOff, findFirstUse } from './discount-cart';
import { useHandOffs } from './hand-offs';
import type { Payment } from './price-cart';
import { usePurchases, type HandOff } from './purchases';

export interface CartCode {
  /** After the code. */
  payments: Payment[];
  referral: Referral;
  /** Null without a code. While `checking` it is the one before, or missing if there was none. */
  answer: CodeAnswer | null | undefined;
  /** The amounts may still change. */
  checking: boolean;
  /** Asks the shop about a code for these payments, without choosing it. */
  ask(typed: string): Promise<CodeAnswer>;
}

interface CartCodeOptions {
  /** It has its own partner and code. */
  handOff?: HandOff;
  /** A formal quote is never the second payment of a cart. */
  standsAlone?: boolean;
}

const freshMs = 60_000;

/** Takes the cart's code off its payments, as far as the shop accepts it. */
export function useCartCode(listed: Payment[], options: CartCodeOptions = {}): CartCode {
  const { handOff, standsAlone } = options;
  const host = useHost();
  const purchases = usePurchases();
  const handOffs = useHandOffs();
  const ofCart = useReferral();
  const { partner, code } = handOff ?? ofCart;

  function questionFor(typed: string): CodeQuestion {
    const wanted = { code: readDiscountCode(typed), payments: listed, handOff };
    const catalogue = standsAlone ? undefined : host.catalogue;
    return {
      code: wanted.code,
      firstOrder: catalogue && findFirstUse(catalogue, purchases, wanted),
      handOffId:
        catalogue && host.isEmbedded ? findFirstHandOff(catalogue, handOffs, listed) : undefined,
    };
  }

  const question = code && listed.length > 0 ? questionFor(code) : undefined;
  const key = question && answerKey(question);
  const current = useCodeAnswers((answers) => (key ? answers[key] : null));
  const [answer, setAnswer] = useState(current);
  if (current !== undefined && current !== answer) setAnswer(current);

  const refresh = useEffectEvent(() => {
    const isFresh = current && !current.isOpen && Date.now() - current.at < freshMs;
    if (question && !isFresh) void askAboutCode(host, question);
  });
  useEffect(() => refresh(), [key]);

  return {
    payments: discountCart(listed, answer?.terms),
    referral: { partner, code },
    answer,
    checking: current === undefined,
    ask: (typed) => askAboutCode(host, questionFor(typed)),
  };
}
