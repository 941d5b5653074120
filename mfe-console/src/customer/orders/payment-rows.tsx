import type { Invoice, IssuedInvoice } from '@aerodeck/module-kit/domain';
import { Badge, Button, count, formatAmount } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { useStaff } from '../../frame/use-staff';
import { formatDay } from '../../history/format-time';
import { Actions, Detail, PartRow } from '../../lists/rows';
import { RefundButton } from '../../refunds/refund-button';

const reasons = { purchase: 'Purchase', renewal: 'Renewal', change: 'Change' };
const atFirst = 3;

interface PaymentRowsProps {
  payments: Invoice[];
  /** Those of them that were invoices on terms. */
  issued?: IssuedInvoice[];
}

/** Newest first. Years of monthly renewals wait behind a button. */
export function PaymentRows({ payments, issued }: PaymentRowsProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const older = showsAll ? 0 : payments.length - atFirst;
  return (
    <>
      {payments.slice(0, showsAll ? undefined : atFirst).map((payment) => (
        <PaymentRow
          key={payment.id}
          {...payment}
          issued={issued?.find(({ id }) => id === payment.id)}
        />
      ))}
      {older > 0 && (
        <PartRow>
          <th scope="row" colSpan={5}>
            <Button variant="link" size="small" onClick={() => setShowsAll(true)}>
              Show {count(older, 'older payment')}
            </Button>
          </th>
        </PartRow>
      )}
    </>
  );
}

function PaymentRow({ issued, ...payment }: Invoice & { issued?: IssuedInvoice }): ReactNode {
  const { id, number, reason, paidAt, currency, total, refunded, refundPending, disputed } =
    payment;
  const isOwner = useStaff().role === 'owner';
  const name = [reasons[reason], number].filter(Boolean).join(', invoice ');
  return (
    <PartRow>
      <th scope="row">
        {name}
        {issued && (
          <Detail>
            {['On terms', issued.purchaseOrder, issued.correctedAt && 'corrected']
              .filter(Boolean)
              .join(' · ')}
          </Detail>
        )}
      </th>
      <td>
        {disputed && <Badge tone="danger">Charged back</Badge>}
        {refunded > 0 && <div>{formatAmount(refunded, currency)} refunded</div>}
        {refundPending > 0 && (
          <div>Refund of {formatAmount(refundPending, currency)} awaits Paddle</div>
        )}
      </td>
      <td data-label="Date">{formatDay(paidAt)}</td>
      <td data-label="Amount">{formatAmount(total, currency)} with VAT</td>
      <Actions>{isOwner && total > 0 && <RefundButton paymentId={id} about={name} />}</Actions>
    </PartRow>
  );
}
