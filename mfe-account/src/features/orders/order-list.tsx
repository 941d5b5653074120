import { ButtonLink, EmptyState } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';
import layout from '../../components/layout.module.css';
import { Loaded } from '../../components/loaded';
import { ShowMore } from '../../components/show-more';
import { OrderCard } from './order-card';
import { useOrders } from './use-orders';

export function OrderList(): ReactNode {
  const query = useOrders(20);
  return (
    <Loaded query={query} what="your orders">
      {(orders) =>
        orders.length === 0 ? (
          <EmptyState
            title="No orders yet"
            action={<ButtonLink to="/">Browse the products</ButtonLink>}
          >
            Each order appears here once it is paid, with its invoices.
          </EmptyState>
        ) : (
          <>
            <ul aria-label="Orders" className={layout.list}>
              {orders.map((order) => (
                <OrderCard key={order.id} order={order} heading="h2" invoiceLimit={6} />
              ))}
            </ul>
            <ShowMore query={query} what="orders" />
          </>
        )
      }
    </Loaded>
  );
}
