import { Loaded } from '@aerodeck/module-kit/data';
import { ButtonLink, Card, EmptyState, layout, ShowMore } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { InvoiceRow } from './invoice-row';
import { OrderCard } from './order-card';
import { useOrders, useOtherInvoices } from './use-orders';

const pageSize = 20;

export function OrderList(): ReactNode {
  const query = useOrders(pageSize);
  const otherInvoices = useOtherInvoices(pageSize);
  return (
    <Loaded query={query} what="your orders">
      {(orders) =>
        orders.length + otherInvoices.length === 0 ? (
          <EmptyState
            title="No orders yet"
            action={<ButtonLink to="/">Browse the products</ButtonLink>}
          >
            Each order appears here once it is paid or invoiced, with its invoices.
          </EmptyState>
        ) : (
          <>
            <ul aria-label="Orders" className={layout.list}>
              {orders.map((order) => (
                <OrderCard key={order.id} order={order} heading="h2" invoiceLimit={6} />
              ))}
              {otherInvoices.length > 0 && (
                <Card as="li">
                  <h2 className={layout.cardTitle}>Earlier subscriptions</h2>
                  <ul aria-label="Invoices" className={layout.rows}>
                    {otherInvoices.map((invoice) => (
                      <InvoiceRow key={invoice.id} invoice={invoice} />
                    ))}
                  </ul>
                </Card>
              )}
            </ul>
            <ShowMore query={query} what="orders" />
          </>
        )
      }
    </Loaded>
  );
}
