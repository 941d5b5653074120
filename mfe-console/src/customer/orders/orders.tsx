import type { Invoice } from '@aerodeck/module-kit/domain';
import type { ReactNode } from 'react';
import { Section } from '../../frame/section';
import { Rows } from '../../lists/rows';
import { usePages } from '../../lists/use-pages';
import type { Customer } from '../customer';
import { OrderRows, type TheirOrder } from './order-rows';
import { PaymentRows } from './payment-rows';

const columns = ['Order', 'Status', 'Date', 'Amount', 'Actions'];

export function Orders({ customer }: { customer: Customer }): ReactNode {
  const { id } = customer;
  const query = usePages(
    ['orders', id],
    (request, after?: string) =>
      request('GET /api/admin/customers/{id}/orders', {
        params: { id },
        query: { limit: 10, after },
      }),
    ({ orders, otherInvoices }): (TheirOrder | Invoice[])[] =>
      otherInvoices ? [otherInvoices, ...orders] : orders,
  );
  return (
    <Section title="Orders and payments">
      <Rows query={query} what="orders" columns={columns} none="No orders.">
        {(row) =>
          Array.isArray(row) ? (
            <tbody key="imported">
              <tr>
                <th scope="row" colSpan={columns.length}>
                  Imported subscriptions
                </th>
              </tr>
              <PaymentRows payments={row} />
            </tbody>
          ) : (
            <OrderRows key={row.id} order={row} customer={customer} />
          )
        }
      </Rows>
    </Section>
  );
}
