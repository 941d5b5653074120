import { useHost, useSettings } from '@aerodeck/module-kit';
import type { IssuedInvoice, Order } from '@aerodeck/module-kit/domain';
import { ApiError, request } from '@aerodeck/module-kit/request';
import {
  Button,
  Card,
  explainInvoice,
  ExternalLink,
  InvoiceBadge,
  InvoiceFacts,
  invoiceName,
  layout,
  Link,
  Notice,
  Page,
} from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { AfterOrder } from './next-steps';
import { OrderKeys } from './order-keys';
import { OrderReceipt } from './order-receipt';

interface OrderInvoiceProps {
  order: Order;
  invoice: IssuedInvoice;
  token: string;
}

/** An order whose invoice has not been paid yet. */
export function OrderInvoice({ order, invoice, token }: OrderInvoiceProps): ReactNode {
  const host = useHost();
  const support = useSettings()?.supportUrl;
  const [link, setLink] = useState<{ busy?: boolean; url?: string; error?: string }>({});

  // The link lasts an hour, so each click asks for a new one.
  async function open(): Promise<void> {
    setLink({ busy: true });
    try {
      const params = { id: order.id };
      const { url } = await request(host, 'GET /api/orders/{id}/invoice', { params, token });
      setLink({ url });
      window.open(url, '_blank', 'noopener');
    } catch (error) {
      setLink({ error: error instanceof ApiError ? error.message : 'Please try again.' });
    }
  }

  return (
    <Page
      width="narrow"
      title={
        invoice.status === 'overdue' ? 'This order’s invoice is overdue' : 'Your order is invoiced'
      }
      lead={
        <>
          Paddle, our reseller, sends the invoice with its bank details to{' '}
          <span translate="no">{order.email}</span>.
        </>
      }
    >
      <AfterOrder orderId={order.id} />
      <Card as="section" aria-label="Invoice">
        <div className={layout.spread}>
          <h2>{invoiceName(invoice)}</h2>
          <InvoiceBadge status={invoice.status} />
        </div>
        <InvoiceFacts invoice={invoice} />
        <p>
          {explainInvoice(invoice)}{' '}
          {!invoice.keysReleasedAt && (
            <>
              If you need them sooner, <ExternalLink href={support}>ask us</ExternalLink> to release
              them.
            </>
          )}
        </p>
        <div className={layout.actions}>
          <Button busy={link.busy} onClick={open}>
            Open the invoice
          </Button>
          <Link to="/my/orders">Correct, cancel or pay it by card</Link>
        </div>
        {link.url && (
          <p role="status" className={layout.note}>
            If no tab opened, <ExternalLink href={link.url}>use this link</ExternalLink>.
          </p>
        )}
        {link.error && <Notice tone="danger">{link.error}</Notice>}
      </Card>
      {order.licences.length > 0 && <OrderKeys licences={order.licences} />}
      <OrderReceipt order={order} />
    </Page>
  );
}
