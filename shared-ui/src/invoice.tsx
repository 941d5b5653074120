import type { IssuedInvoice } from '@aerodeck/shared-domain';
import type { ReactNode } from 'react';
import { Badge } from './badge';
import { Facts } from './facts';
import { formatAmount } from './format-amount';
import { formatDate, formatLastDay } from './format-date';
import type { Tone } from './tone';

const badges: Record<IssuedInvoice['status'], [Tone, string]> = {
  open: ['warning', 'Awaiting payment'],
  overdue: ['danger', 'Overdue'],
  paid: ['success', 'Paid'],
  cancelled: ['neutral', 'Cancelled'],
};

export function InvoiceBadge({ status }: Pick<IssuedInvoice, 'status'>): ReactNode {
  const [tone, label] = badges[status];
  return <Badge tone={tone}>{label}</Badge>;
}

export function isUnpaid({ status }: IssuedInvoice): boolean {
  return status === 'open' || status === 'overdue';
}

/** As in "Renewal invoice 100-10002". */
export function invoiceName({ reason, number }: IssuedInvoice): string {
  const kind = { purchase: 'Invoice', renewal: 'Renewal invoice', change: 'Seat invoice' }[reason];
  return number ? `${kind} ${number}` : kind;
}

export function InvoiceFacts({ invoice }: { invoice: IssuedInvoice }): ReactNode {
  const { total, currency, issuedAt, dueAt, purchaseOrder, to, term, correctedAt } = invoice;
  const owed = isUnpaid(invoice);
  return (
    <Facts
      facts={{
        'To pay, with VAT': owed && formatAmount(total, currency),
        Due: owed && formatDate(dueAt),
        Issued: formatDate(issuedAt),
        'Purchase order': purchaseOrder,
        'Addressed to': owed && to?.company,
        Term: owed && term && `${formatDate(term.startsAt)} to ${formatLastDay(term.endsAt)}`,
        Corrected: correctedAt && formatDate(correctedAt),
      }}
    />
  );
}

/** What an unpaid invoice means for its keys. */
export function explainInvoice({ reason, keysReleasedAt, term }: IssuedInvoice): string {
  if (reason === 'renewal') return 'Your keys stay the same, and run on once it is paid.';
  if (keysReleasedAt) {
    return `You got the keys on ${formatDate(keysReleasedAt)}, ahead of the payment.`;
  }
  const start = term ? ` The term started on ${formatDate(term.startsAt)}, with the invoice.` : '';
  return `The keys come when it is paid.${start}`;
}
