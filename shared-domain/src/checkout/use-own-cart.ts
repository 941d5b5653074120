import type { Catalogue } from '@aerodeck/shared-domain';
import { useChosenAccountId } from '@aerodeck/shared-domain/account';
import { toCartLine, type CartLine } from '@aerodeck/shared-domain/cart';
import { useHost, type Host } from '@aerodeck/shared-domain/contract';
import { useSessionStore } from '@aerodeck/shared-domain/session';
import { useEffect, useState } from 'react';
import { ApiError, request } from '../request';
import { priceCart, type Payment } from './price-cart';
import { signedAs } from './signed-as';

/** A line that stays in the cart, and is left out of the payment. */
export interface BarredLine {
  line: CartLine;
  why: 'off-sale' | 'checking' | 'signed-out' | 'not-theirs' | 'refused';
  /** The shop's reason for refusing it. */
  detail?: string;
}

export interface OwnCart {
  payments: Payment[];
  barred: BarredLine[];
  /** The amounts may still change. */
  checking: boolean;
}

/**
 * What the person at the browser can pay for. A line for named licences outlives the sign-in that
 * added it, and its months to catch up go on counting, so the shop quotes it again.
 */
export function useOwnCart(catalogue: Catalogue, lines: readonly CartLine[]): OwnCart {
  const host = useHost();
  const { status, email } = useSessionStore();
  const { unavailable } = priceCart(catalogue, lines);
  const onSale = lines.filter((line) => !unavailable.includes(line));
  const named = JSON.stringify(onSale.filter(({ licenceIds }) => licenceIds));
  const accountId = useChosenAccountId();
  const question = `${email} ${accountId} ${named}`;
  const [answer, setAnswer] = useState<{ question: string; quotes: Map<string, Requote> }>();

  useEffect(() => {
    if (named === '[]') return;
    host.needSession();
    if (status !== 'authenticated') return;
    let current = true;
    const asked = (JSON.parse(named) as CartLine[]).map(
      async (line) => [line.id, await quoteAgain(host, line, accountId)] as const,
    );
    void Promise.all(asked).then((all) => current && setAnswer({ question, quotes: new Map(all) }));
    return () => void (current = false);
  }, [host, status, named, accountId, question]);

  const checked = onSale.map((line): Requote => {
    if (!line.licenceIds) return { line };
    if (status !== 'authenticated' && status !== 'configuring') return { line, why: 'signed-out' };
    const quote = answer?.question === question ? answer.quotes.get(line.id) : undefined;
    return quote ?? { line, why: 'checking' };
  });
  const barred = [
    ...unavailable.map((line): BarredLine => ({ line, why: 'off-sale' })),
    ...checked.filter((entry): entry is BarredLine => entry.why !== undefined),
  ];
  const payable = checked.flatMap(({ line, why }) => (why ? [] : line));
  const checking = barred.some(({ why }) => why === 'checking');
  return { payments: priceCart(catalogue, payable).payments, barred, checking };
}

type Requote = Partial<BarredLine> & { line: CartLine };

async function quoteAgain(host: Host, line: CartLine, accountId?: string): Promise<Requote> {
  try {
    const quote = await request(host, 'POST /api/licence-quotes', {
      body: { product: line.product, licenceIds: line.licenceIds ?? [] },
      ...(await signedAs(accountId)),
    });
    return { line: toCartLine(quote.line) };
  } catch (error) {
    const status = error instanceof ApiError ? error.status : 0;
    if (status === 401) return { line, why: 'signed-out' };
    if (status === 403 || status === 404) return { line, why: 'not-theirs' };
    // With no answer the line stands, as placing the order checks it again.
    if (![400, 409, 422].includes(status)) return { line };
    return { line, why: 'refused', detail: (error as ApiError).message };
  }
}
