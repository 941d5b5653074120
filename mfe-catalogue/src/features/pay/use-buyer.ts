import { useHost } from '@aerodeck/module-kit';
import { useChosenAccountId } from '@aerodeck/module-kit/account';
import { signedAs } from '@aerodeck/module-kit/checkout';
import { request } from '@aerodeck/module-kit/request';
import { useSessionStore } from '@aerodeck/module-kit/session';
import { useEffect, useState } from 'react';

/** An account that the signed-in person may buy for. */
export interface Buyer {
  email: string;
  /** Missing for their own. */
  accountId?: string;
  name?: string;
}

interface Buyers {
  /** The account that this tab is on. Missing for a guest, and while `isLoading`. */
  buyer: Buyer | undefined;
  all: Buyer[];
  isLoading: boolean;
}

/** The shop is asked only for someone who has switched account, or where `all` is wanted. */
export function useBuyer({ wantsAll = false } = {}): Buyers {
  const host = useHost();
  const { status, email, emailVerified } = useSessionStore();
  const chosen = useChosenAccountId();
  const [answer, setAnswer] = useState<{ email: string; others: Buyer[] }>();
  const isAsked = status === 'authenticated' && emailVerified && (wantsAll || chosen !== undefined);

  useEffect(() => {
    if (!isAsked || !email) return;
    let current = true;
    void signedAs(undefined)
      .then((signed) => request(host, 'GET /api/accounts', signed))
      .then(({ accounts }) => accounts.filter(({ role }) => role === 'admin'))
      // The pages name whom the licences will belong to, so falling back misleads nobody.
      .catch(() => [])
      .then((accounts) => {
        const others = accounts.map(({ id, email, name }) => ({ accountId: id, email, name }));
        if (current) setAnswer({ email, others });
      });
    return () => void (current = false);
  }, [host, isAsked, email]);

  const others = answer && answer.email === email ? answer.others : undefined;
  const isLoading = isAsked && !others;
  if (status !== 'authenticated' || !email || isLoading) {
    return { buyer: undefined, all: [], isLoading };
  }
  const buyer = others?.find(({ accountId }) => accountId === chosen) ?? { email };
  return { buyer, all: [{ email }, ...(others ?? [])], isLoading };
}
