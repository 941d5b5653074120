import type { OrderStatus, PastOrder } from '@aerodeck/module-kit/domain';
import {
  Badge,
  Button,
  Card,
  count,
  formatDate,
  InvoiceBadge,
  layout,
  useProductTitle,
  type Tone,
} from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { Amounts } from '../../components/amounts';
import { InvoicePanel } from '../invoices/invoice-panel';
import { InvoiceRow } from './invoice-row';

const badges: Record<OrderStatus, [Tone, string]> = {
  pending: ['neutral', 'Awaiting payment'],
  fulfilled: ['success', 'Paid'],
  held: ['warning', 'Being checked'],
  cancelled: ['neutral', 'Cancelled'],
  refunded: ['neutral', 'Refunded'],
};

const disputed: [Tone, string] = ['danger', 'Disputed'];

interface OrderCardProps {
  order: PastOrder;
  heading: 'h2' | 'h3';
  /** How many invoices show before the older ones are asked for. */
  invoiceLimit: number;
}

export function OrderCard({ order, heading: Heading, invoiceLimit }: OrderCardProps): ReactNode {
  const titleOf = useProductTitle();
  const [showAll, setShowAll] = useState(false);
  const [tone, status] =
    order.disputed && order.status !== 'refunded' ? disputed : badges[order.status];
  const issued = order.issuedInvoices;
  const purchase = issued.find((one) => one.reason === 'purchase' && one.status !== 'paid');
  // The overview names unpaid invoices above its cards.
  const panels = Heading === 'h2' ? issued.filter(({ status }) => status !== 'paid') : [];
  const older = order.invoices.length - invoiceLimit;
  const lines = order.lines.map(({ title, quantity, addOns, total, codeDiscount = 0 }) => ({
    label: `${quantity.toLocaleString('en')} × ${title}`,
    detail: [...addOns.map((key) => `with the ${titleOf(key)}`), 'excluding VAT'].join(', '),
    cents: total + codeDiscount,
  }));
  const code = order.codeDiscount
    ? [{ label: `Code ${order.code}`, cents: -order.codeDiscount }]
    : [];
  return (
    <Card as="li">
      <div className={layout.spread}>
        <Heading className={layout.cardTitle}>{formatDate(order.createdAt)}</Heading>
        {!purchase && <Badge tone={tone}>{status}</Badge>}
        {purchase && panels.length === 0 && <InvoiceBadge status={purchase.status} />}
      </div>
      <Amounts rows={[...lines, ...code]} />
      {panels.map((invoice) => (
        <InvoicePanel key={invoice.id} invoice={invoice} />
      ))}
      {order.invoices.length > 0 && (
        <ul aria-label="Invoices" className={layout.rows}>
          {order.invoices.slice(0, showAll ? undefined : invoiceLimit).map((invoice) => (
            <InvoiceRow
              key={invoice.id}
              invoice={invoice}
              issued={issued.find(({ id }) => id === invoice.id)}
            />
          ))}
        </ul>
      )}
      {older > 0 && (
        <div>
          <Button
            variant="link"
            size="small"
            aria-expanded={showAll}
            onClick={() => setShowAll(!showAll)}
          >
            {showAll ? 'Hide' : 'Show'} {count(older, 'older invoice')}
          </Button>
        </div>
      )}
    </Card>
  );
}
