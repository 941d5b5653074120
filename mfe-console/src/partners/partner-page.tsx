import { formatPrice } from '@aerodeck/module-kit/domain';
import { Facts, Link } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { CustomerLink } from '../customer/customer-link';
import { formatUtcDay } from '../history/format-time';
import { ConsolePage } from '../frame/console-page';
import { Code, Detail, Rows } from '../lists/rows';
import { ShopLink } from '../lists/shop-link';
import { usePages } from '../lists/use-pages';
import { amountHeadings, Amounts } from './amounts';
import { ReportPage, useAskedPeriod, useReport } from './report-page';

export default function PartnerPage(): ReactNode {
  const code = useParams().code?.toLowerCase();
  const report = useReport();
  const row = report.data?.partners.find(({ partner }) => partner.toLowerCase() === code);
  const actions = <Link to={`/console/partners${useLocation().search}`}>All partners</Link>;
  if (report.data && !row) {
    return (
      <ConsolePage title="Partner not found" lead="No partner has this code." actions={actions} />
    );
  }
  const top = row && <ShopLink name="partner" value={row.partner} />;
  return (
    <ReportPage title={row?.name ?? 'Partner'} {...{ report, actions, top }}>
      {() =>
        row && (
          <>
            <Facts
              facts={{ Orders: row.orders.toLocaleString('en'), 'Net sales': formatPrice(row.net) }}
            />
            <Orders code={row.partner} />
          </>
        )
      }
    </ReportPage>
  );
}

function Orders({ code }: { code: string }): ReactNode {
  const period = useAskedPeriod();
  const query = usePages(
    ['partner-orders', code, period],
    (request, after?: string) =>
      request('GET /api/admin/partners/{code}/orders', {
        params: { code },
        query: { ...period, limit: 50, after },
      }),
    ({ orders }) => orders,
  );
  return (
    <Rows
      query={query}
      what="orders"
      columns={['Order', 'Paid', 'Code']}
      numbers={amountHeadings}
      none="Nothing was paid or refunded in this period."
    >
      {(order) => (
        <tbody key={order.id}>
          <tr>
            <th scope="row">
              <CustomerLink id={order.customerId} email={order.email} />
              <Detail>
                <Code>{order.id}</Code>
              </Detail>
            </th>
            <td data-label="Paid">
              {formatUtcDay(order.paidAt)}
              {!order.counts && (
                <Detail>{order.sales > 0 ? 'Taken back in full' : 'Before this period'}</Detail>
              )}
            </td>
            <td data-label={order.code ? 'Code' : undefined}>
              {order.code && <Code>{order.code}</Code>}
            </td>
            <Amounts of={[order]} />
          </tr>
        </tbody>
      )}
    </Rows>
  );
}
