import {
  findFirstPayment,
  grandTotal,
  needsOwner,
  orderLines,
  payPath,
  type HandOff,
  type Payment,
} from '@aerodeck/module-kit/checkout';
import { Loading, Notice, Price } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { OtherWays } from '../organisation/other-ways';
import { PayByInvoice } from '../organisation/pay-by-invoice';
import { RequestQuote } from '../organisation/request-quote';
import { OwnerOnly } from './owner-only';
import { PayOrder } from './pay-order';
import { useBuyer } from './use-buyer';

interface PayPaymentsProps {
  payments: Payment[];
  handOff?: HandOff;
  onCommit(committed: boolean): void;
}

/** Takes the first payment, and says whether it is one of two, unless a quote or an invoice is wanted. */
export function PayPayments({ payments, handOff, onCommit }: PayPaymentsProps): ReactNode {
  const [payment, second] = payments;
  const way = useSearchParams()[0].get('as');
  const { buyer, all, isLoading } = useBuyer({ wantsAll: way === 'invoice' });
  if (!payment) return null;
  if (isLoading) return <Loading />;
  if (way === 'invoice') return <PayByInvoice {...{ payments, handOff, buyer, all, onCommit }} />;
  if (way === 'quote') {
    const quoted = orderLines(payments);
    const form = <RequestQuote payments={payments} buyer={buyer} />;
    if (!handOff || !needsOwner(quoted)) return form;
    return <OwnerOnly next={payPath(handOff, quoted).replace('#', '?as=quote#')}>{form}</OwnerOnly>;
  }
  const lines = orderLines([payment]);
  const rest = orderLines(payments.slice(1));
  const form = (
    <PayOrder {...{ payment, rest, handOff, buyer, onCommit }}>
      <OtherWays payments={payments} />
    </PayOrder>
  );
  return (
    <>
      {second && (
        <Notice title="Payment 1 of 2">
          Monthly and annual items are paid separately. Your {second.quote.renewal?.interval} items
          (<Price amount={second.quote.total} />) come next. Both payments come to{' '}
          <Price amount={grandTotal(payments)} />, excluding VAT.
        </Notice>
      )}
      {!second && findFirstPayment(lines) && (
        <Notice title="Payment 2 of 2">
          The first payment is done. This one completes your purchase.
        </Notice>
      )}
      {handOff && needsOwner(lines) ? (
        <OwnerOnly next={payPath(handOff, [...lines, ...rest])}>{form}</OwnerOnly>
      ) : (
        form
      )}
    </>
  );
}
