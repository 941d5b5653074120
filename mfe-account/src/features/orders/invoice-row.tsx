import { Failure, useRequest } from '@aerodeck/module-kit/data';
import type { Invoice } from '@aerodeck/module-kit/domain';
import {
  Button,
  ExternalLink,
  formatAmount,
  formatDate,
  layout,
  VisuallyHidden,
} from '@aerodeck/module-kit/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';

const reasons = { purchase: 'Purchase', renewal: 'Renewal', change: 'Added seats' };

export function InvoiceRow({ invoice }: { invoice: Invoice }): ReactNode {
  const request = useRequest();
  // The link lasts an hour, so each click asks for a new one.
  const link = useMutation({
    mutationFn: () => request('GET /api/invoices/{id}', { params: { id: invoice.id } }),
    onSuccess: ({ url }) => void window.open(url, '_blank', 'noopener'),
  });
  const date = formatDate(invoice.paidAt);
  return (
    <li>
      <div>
        <p>
          {reasons[invoice.reason]}, {date}
        </p>
        <p className={layout.note}>
          {formatAmount(invoice.total, invoice.currency)} with VAT
          {invoice.refunded > 0 && `, ${formatAmount(invoice.refunded, invoice.currency)} refunded`}
          {invoice.disputed && ', disputed with your bank'}
          {invoice.number && ` · ${invoice.number}`}
        </p>
        {link.data && (
          <p role="status" className={layout.note}>
            If no tab opened, <ExternalLink href={link.data.url}>open the invoice</ExternalLink>.
          </p>
        )}
      </div>
      {invoice.downloadable && (
        <Button
          variant="secondary"
          size="small"
          busy={link.isPending}
          onClick={() => link.mutate()}
        >
          Invoice<VisuallyHidden> of {date}</VisuallyHidden>
        </Button>
      )}
      <Failure error={link.error} />
    </li>
  );
}
