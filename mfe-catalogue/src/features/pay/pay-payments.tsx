import {
  findFirstPayment,
  grandTotal,
  needsOwner,
  orderLines,
  payPath,
  useCartCode,
  type CartCode,
  type HandOff,
  type Payment,
} from '@aerodeck/module-kit/checkout';
import { Loading, Notice, Price } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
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
export function PayPayments(props: PayPaymentsProps): ReactNode {
  const { handOff } = props;
  const way = useSearchParams()[0].get('as');
  const live = useCartCode(props.payments, { handOff, standsAlone: way === 'quote' });
  // Once there is an order, a code from another tab must not misdescribe it.
  const [committed, setCommitted] = useState<{ code: CartCode; way: string | null }>();
  if (committed && committed.way !== way) setCommitted(undefined);
  const code = committed?.code ?? live;
  const { payments } = code;
  const [payment, second] = payments;
  const { buyer, all, isLoading } = useBuyer({ wantsAll: way === 'invoice' });

  function onCommit(commit: boolean): void {
    setCommitted(commit ? { code, way } : undefined);
    props.onCommit(commit);
  }

  if (!payment) return null;
  if (isLoading || code.answer === undefined) return <Loading />;
  if (way === 'invoice') return <PayByInvoice {...{ code, handOff, buyer, all, onCommit }} />;
  if (way === 'quote') {
    const quoted = orderLines(payments);
    const form = <RequestQuote {...{ code, handOff, buyer }} />;
    if (!handOff || !needsOwner(quoted)) return form;
    return <OwnerOnly next={payPath(handOff, quoted).replace('#', '?as=quote#')}>{form}</OwnerOnly>;
  }
  const lines = orderLines([payment]);
  const rest = orderLines(payments.slice(1));
  const form = (
    <PayOrder {...{ payment, rest, code, handOff, buyer, onCommit }}>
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
