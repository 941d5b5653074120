import { Notice, Price } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';
import { toOrderLine, type Payment } from '../cart/price-cart';
import { payPath, type HandOff } from '../hand-off/hand-off';
import { findFirstPayment } from '../order/purchases';
import { OwnerOnly } from './owner-only';
import { PayOrder } from './pay-order';
import { needsOwner } from './place-order';

interface PayPaymentsProps {
  payments: Payment[];
  handOff?: HandOff;
  onCommit?(committed: boolean): void;
}

/** Takes the first payment, and says whether it is one of two. */
export function PayPayments({ payments, handOff, onCommit }: PayPaymentsProps): ReactNode {
  const [payment, second] = payments;
  if (!payment) return null;
  const lines = payment.entries.map(toOrderLine);
  const rest = second?.entries.map(toOrderLine) ?? [];
  const form = <PayOrder payment={payment} rest={rest} handOff={handOff} onCommit={onCommit} />;
  return (
    <>
      {second && (
        <Notice title="Payment 1 of 2">
          Monthly and annual items are paid separately. Your {second.quote.renewal?.interval} items
          (<Price amount={second.quote.total} />) come next.
        </Notice>
      )}
      {!second && findFirstPayment(lines) && (
        <Notice title="Payment 2 of 2">
          The first payment is done. This one completes your purchase.
        </Notice>
      )}
      {needsOwner(lines) ? (
        <OwnerOnly next={payPath(handOff, [...lines, ...rest])} fromCart={!handOff}>
          {form}
        </OwnerOnly>
      ) : (
        form
      )}
    </>
  );
}
