import { useCatalogue } from '@aerodeck/shared-domain/contract';
import { Loading, Page } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { PayCart } from '../features/pay/pay-cart';
import { PayTransaction } from '../features/pay/pay-transaction';

export default function PayPage(): ReactNode {
  const catalogue = useCatalogue();
  const [query] = useSearchParams();
  const transactionId = query.get('_ptxn');
  return (
    <Page title="Payment">
      {!catalogue ? (
        <Loading />
      ) : transactionId === null ? (
        <PayCart catalogue={catalogue} />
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
