import { formatPrice, type AnswerOf, type OrderStatus } from '@aerodeck/module-kit/domain';
import { Badge, Link, useProductTitle, type Tone } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { useStaff } from '../../frame/use-staff';
import { formatDay } from '../../history/format-time';
import { Actions, Code, Detail } from '../../lists/rows';
import { PartnerLink } from '../../partners/partner-link';
import type { Customer } from '../customer';
import { BulkActions } from '../licences/bulk-actions';
import { InvoiceRows } from './invoice-rows';
import { MoveButton } from './move-button';
import { PaymentRows } from './payment-rows';

const statuses: Record<OrderStatus, [Tone, string]> = {
  pending: ['neutral', 'Not paid'],
  fulfilled: ['success', 'Paid'],
  held: ['warning', 'Held'],
  cancelled: ['neutral', 'Cancelled'],
  refunded: ['neutral', 'Refunded'],
};

export type TheirOrder = AnswerOf<'GET /api/admin/customers/{id}/orders'>['orders'][number];

interface OrderRowsProps {
  order: TheirOrder;
  customer: Customer;
}

export function OrderRows({ order, customer }: OrderRowsProps): ReactNode {
  const { id, status, lines, createdAt, total, invoices, code, codeDiscount = 0, partner } = order;
  const titleOf = useProductTitle();
  const isOwner = useStaff().role === 'owner';
  const [tone, label] = statuses[status];
  const chosen = { name: `order ${id.slice(0, 8)}`, choice: { orderId: id, ownerId: customer.id } };
  const hasSeveral = lines.reduce((sum, { quantity }) => sum + quantity, 0) > 1;
  return (
    <tbody>
      <tr>
        <th scope="row">
          {lines.map(({ quantity, title, addOns }, index) => (
            <div key={index}>
              {quantity.toLocaleString('en')} × {[title, ...addOns.map(titleOf)].join(' + ')}
            </div>
          ))}
          <Detail>
            <Code>{id}</Code>
          </Detail>
          {code && (
            <Detail>
              Code <Code>{code}</Code> took off {formatPrice(codeDiscount)}
            </Detail>
          )}
          {partner && (
            <Detail>
              Partner {isOwner ? <PartnerLink code={partner} /> : <Code>{partner}</Code>}
            </Detail>
          )}
        </th>
        <td data-label="Status">
          <Badge tone={tone}>{label}</Badge>
          {status === 'held' && (
            <Detail>
              {isOwner ? <Link to="/console/inbox">Open the inbox</Link> : 'An owner decides'}
            </Detail>
          )}
        </td>
        <td data-label="Date">{formatDay(createdAt)}</td>
        <td data-label="Amount">
          {formatPrice(total)}
          <Detail>before VAT</Detail>
        </td>
        <Actions>
          {customer.email && status !== 'cancelled' && (
            <MoveButton {...chosen} orderId={id} from={customer.email} />
          )}
          {customer.email && status === 'fulfilled' && hasSeveral && <BulkActions {...chosen} />}
        </Actions>
      </tr>
      <InvoiceRows invoices={order.issuedInvoices} />
      <PaymentRows payments={invoices} issued={order.issuedInvoices} />
    </tbody>
  );
}
