import {
  findFirstPayment,
  grandTotal,
  needsOwner,
  orderLines,
  payPath,
  type HandOff,
  type Payment,
} from '@aerodeck/module-kit/checkout';
import { Notice, Price } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { OwnerOnly } from './owner-only';
import { PayOrder } from './pay-order';

interface PayPaymentsProps {
  payments: Payment[];
  handOff?: HandOff;
  onCommit(committed: boolean): void;
}

/** Takes the first payment, and says whether it is one of two. */
export function PayPayments({ payments, handOff, onCommit }: PayPaymentsProps): ReactNode {
  const [payment, second] = payments;
  if (!payment) return null;
  const lines = orderLines([payment]);
  const rest = orderLines(payments.slice(1));
  const form = <PayOrder payment={payment} rest={rest} handOff={handOff} onCommit={onCommit} />;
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
