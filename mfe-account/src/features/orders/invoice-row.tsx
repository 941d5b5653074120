import type { Invoice, IssuedInvoice } from '@aerodeck/module-kit/domain';
import { formatAmount, formatDate, layout, VisuallyHidden } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { CorrectButton } from '../invoices/correct-invoice';
import { OpenInvoice } from '../invoices/open-invoice';

const reasons = { purchase: 'Purchase', renewal: 'Renewal', change: 'Added seats' };

interface InvoiceRowProps {
  invoice: Invoice;
  /** The same invoice, if it was issued on terms. */
  issued?: IssuedInvoice;
}

export function InvoiceRow({ invoice, issued }: InvoiceRowProps): ReactNode {
  const date = formatDate(invoice.paidAt);
  return (
    <li>
      <div>
        <p>
          {reasons[invoice.reason]}, {issued && 'paid on '}
          {date}
        </p>
        <p className={layout.note}>
          {formatAmount(invoice.total, invoice.currency)} with VAT
          {invoice.refunded > 0 && `, ${formatAmount(invoice.refunded, invoice.currency)} refunded`}
          {invoice.refundPending > 0 &&
            `, a refund of ${formatAmount(invoice.refundPending, invoice.currency)} is being approved`}
          {invoice.disputed && ', disputed with your bank'}
          {invoice.number && ` · ${invoice.number}`}
          {issued?.purchaseOrder && ` · ${issued.purchaseOrder}`}
          {issued?.correctedAt && ` · corrected on ${formatDate(issued.correctedAt)}`}
        </p>
      </div>
      <div className={layout.actions}>
        {issued && <CorrectButton invoice={issued} />}
        {invoice.downloadable && (
          <OpenInvoice id={invoice.id}>
            Invoice<VisuallyHidden> of {date}</VisuallyHidden>
          </OpenInvoice>
        )}
      </div>
    </li>
  );
}
