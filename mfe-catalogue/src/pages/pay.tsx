import { lastSignOut } from '@aerodeck/module-kit/checkout';
import { useCatalogue } from '@aerodeck/module-kit';
import { useSessionStore } from '@aerodeck/module-kit/session';
import { Loading, Page } from '@aerodeck/module-kit/ui';
import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { readHandOff } from '../features/hand-off/hand-off';
import { PayHandOff } from '../features/hand-off/pay-hand-off';
import { QuotePage } from '../features/organisation/quote-page';
import { PayCart } from '../features/pay/pay-cart';
import { PayTransaction } from '../features/pay/pay-transaction';

const titles = new Map<string | null, string>([
  ['quote', 'Get a quote'],
  ['invoice', 'Pay by invoice'],
]);

export default function PayPage(): ReactNode {
  const catalogue = useCatalogue();
  const [query] = useSearchParams();
  const transactionId = query.get('_ptxn');
  const { hash } = useLocation();
  const handed = readHandOff(hash);
  // Signing out closes the card form, whose order is for the person who has left.
  const visit = useSyncExternalStore(useSessionStore.subscribe, lastSignOut, () => 0);
  const isSignedIn = useSessionStore(({ status }) => status === 'authenticated');
  useEffect(() => {
    // The address may have changed in another browser, and a licence bought with the old one would
    // miss the account. Buying needs no sign-in, so a failure leaves the address as it is shown.
    const { getIdToken } = useSessionStore.getState();
    if (isSignedIn) getIdToken({ forceRefresh: true }).catch(() => undefined);
  }, [isSignedIn]);
  const quote = query.get('quote');
  if (catalogue && quote !== null) return <QuotePage key={`${visit} ${quote}`} id={quote} />;
  return (
    <Page title={titles.get(query.get('as')) ?? 'Payment'}>
      {!catalogue ? (
        <Loading />
      ) : handed ? (
        <PayHandOff key={`${visit} ${withoutCode(hash)}`} catalogue={catalogue} cart={handed} />
      ) : transactionId === null ? (
        <PayCart key={visit} catalogue={catalogue} />
      ) : (
        <PayTransaction
          key={transactionId}
          transactionId={transactionId}
          next={query.get('next')}
        />
      )}
    </Page>
  );
}

// Another code is not another purchase, and leaves what was typed in the forms.
function withoutCode(hash: string): string {
  const fragment = new URLSearchParams(hash.slice(1));
  fragment.delete('code');
  return String(fragment);
}
