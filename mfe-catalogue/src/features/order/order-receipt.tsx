import type { Order } from '@aerodeck/module-kit/domain';
import { Card, formatDate, Price } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Amount, Amounts, SmallPrint } from '../summary/amounts';
import { CodeAmount } from '../summary/code-amount';
import { LineAmounts } from '../summary/line-amounts';

/** `first`: the earlier payment of a cart that took two. */
export function OrderReceipt({ order, first }: { order: Order; first?: Order }): ReactNode {
  return (
    <Card as="section" aria-label="Order details">
      <h2>Order details</h2>
      {first && (
        <>
          <h3>First payment</h3>
          <PaymentDetails order={first} />
          <h3>Second payment</h3>
        </>
      )}
      <PaymentDetails order={order} />
      {first?.receipt && order.receipt && (
        <Amounts>
          <Amount
            total
            label="Paid in all"
            detail="including VAT"
            cents={first.receipt.total + order.receipt.total}
          />
        </Amounts>
      )}
    </Card>
  );
}

function PaymentDetails({ order }: { order: Order }): ReactNode {
  const { id, lines, total, receipt, disputed } = order;
  return (
    <>
      <Amounts>
        <LineAmounts lines={lines} />
        <CodeAmount of={[order]} />
        {receipt ? (
          <>
            <Amount label="VAT" cents={receipt.vat} />
            {receipt.credit > 0 && <Amount label="Your credit" cents={-receipt.credit} />}
            <Amount total label={disputed ? 'Disputed' : 'Paid'} cents={receipt.total} />
          </>
        ) : (
          <Amount total label="Total" detail="excluding VAT" cents={total} />
        )}
      </Amounts>
      {receipt?.renewal && (
        <p>
          Renews on {formatDate(receipt.renewal.date)} at{' '}
          <Price amount={receipt.renewal.amount} per={receipt.renewal.interval} />, excluding VAT.
          You can cancel at any time.
        </p>
      )}
      <SmallPrint>Order reference: {id}</SmallPrint>
    </>
  );
}
