import type { IssuedInvoice } from '@aerodeck/module-kit/domain';
import {
  ButtonLink,
  explainInvoice,
  formatAmount,
  formatDate,
  invoiceName,
  Notice,
} from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

/** Points to an unpaid invoice from another page. */
export function InvoiceNotice({ invoice }: { invoice: IssuedInvoice }): ReactNode {
  const { status, total, currency, dueAt } = invoice;
  const isLate = status === 'overdue';
  return (
    <Notice
      tone={isLate ? 'danger' : 'info'}
      title={`${invoiceName(invoice)} is ${isLate ? 'overdue' : 'awaiting payment'}`}
      action={
        <ButtonLink to="/my/orders" variant="secondary" size="small">
          See the invoice
        </ButtonLink>
      }
    >
      {formatAmount(total, currency)} with VAT {isLate ? 'was' : 'is'} due on {formatDate(dueAt)}.{' '}
      {explainInvoice(invoice)}
    </Notice>
  );
}
