import type { IssuedInvoice } from '@aerodeck/module-kit/domain';
import {
  Button,
  ButtonLink,
  explainInvoice,
  InvoiceBadge,
  InvoiceFacts,
  invoiceName,
  isUnpaid,
  layout,
} from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { CancelInvoiceDialog } from './cancel-invoice-dialog';
import { CorrectButton } from './correct-invoice';
import { OpenInvoice } from './open-invoice';

/** An invoice on terms that is unpaid or cancelled, with what can be done about it. */
export function InvoicePanel({ invoice }: { invoice: IssuedInvoice }): ReactNode {
  const [isCancelling, setCancelling] = useState(false);
  const name = invoiceName(invoice);
  const byCard = `/pay?${new URLSearchParams({ _ptxn: invoice.id, next: '/my/orders' })}`;
  return (
    <div role="group" aria-label={name} className={layout.stack}>
      <div className={layout.spread}>
        <strong>{name}</strong>
        <InvoiceBadge status={invoice.status} />
      </div>
      <InvoiceFacts invoice={invoice} />
      {isUnpaid(invoice) && (
        <>
          <p className={layout.note}>
            {explainInvoice(invoice)} The bank details are on the invoice.
          </p>
          <div className={layout.actions}>
            <OpenInvoice id={invoice.id}>Open the invoice</OpenInvoice>
            <ButtonLink to={byCard} variant="secondary" size="small">
              Pay by card
            </ButtonLink>
            <CorrectButton invoice={invoice} />
            {invoice.canCancel && (
              <Button variant="secondary" size="small" onClick={() => setCancelling(true)}>
                Cancel invoice
              </Button>
            )}
          </div>
        </>
      )}
      {isCancelling && (
        <CancelInvoiceDialog invoice={invoice} onClose={() => setCancelling(false)} />
      )}
    </div>
  );
}
