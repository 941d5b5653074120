import { ConfirmDialog, useChange } from '@aerodeck/module-kit/data';
import type { IssuedInvoice } from '@aerodeck/module-kit/domain';
import { formatAmount, invoiceName } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

const consequences = {
  purchase: 'The order is cancelled with it. You get no keys, and no subscription is left.',
  renewal:
    'The subscription ends at once. Seats that are past their paid date stop working, and Suites get no newer updates. You can renew any of them later with the same keys, at the prices of that day.',
  change: 'The new seats are not added. The rest of the subscription goes on.',
};

interface CancelInvoiceDialogProps {
  invoice: IssuedInvoice;
  onClose(): void;
}

export function CancelInvoiceDialog({ invoice, onClose }: CancelInvoiceDialogProps): ReactNode {
  const { id, reason, total, currency } = invoice;
  const change = useChange(
    (request) => request('POST /api/invoices/{id}/cancel', { params: { id } }),
    onClose,
  );
  return (
    <ConfirmDialog
      title="Cancel this invoice?"
      confirm="Cancel invoice"
      variant="danger"
      change={change}
      onConfirm={change.mutate}
      onClose={onClose}
    >
      <p>
        {invoiceName(invoice)}, for {formatAmount(total, currency)}, is then no longer owed.{' '}
        {consequences[reason]}
      </p>
      <p>This cannot be undone. If the transfer has been sent already, do not cancel.</p>
    </ConfirmDialog>
  );
}
