import { DownloadButton } from '@aerodeck/module-kit/data';
import { Button, EmptyState, Table } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { Outcome } from '../actions/outcome';
import { usePageAction } from '../actions/use-page-action';
import type { Period } from '../figures/periods';
import { Head } from '../lists/head';
import { ShopLink } from '../lists/shop-link';
import { AddPartnerDialog } from './add-partner-dialog';
import { amountHeadings, Amounts } from './amounts';
import { PartnerLink } from './partner-link';
import { ReportPage, useReport, type Report } from './report-page';

export default function Partners(): ReactNode {
  const report = useReport();
  const { action, outcome, open, ends } = usePageAction<'add'>();
  const actions = (
    <>
      {!!report.data?.partners.length && <ExportReport {...report.data} />}
      <Button size="small" aria-haspopup="dialog" onClick={() => open('add')}>
        Add a partner
      </Button>
    </>
  );
  return (
    <>
      <ReportPage title="Partners" {...{ report, actions }} top={<Outcome text={outcome} />}>
        {({ partners }) =>
          partners.length === 0 ? (
            <EmptyState title="No partners yet">
              Add a reseller and give them their link. What they sell then shows here.
            </EmptyState>
          ) : (
            <PartnerTable partners={partners} />
          )
        }
      </ReportPage>
      {action && <AddPartnerDialog {...ends} />}
    </>
  );
}

function PartnerTable({ partners }: Pick<Report, 'partners'>): ReactNode {
  const { search } = useLocation();
  const sums = (rows: Report['partners']): ReactNode => (
    <>
      <td data-align="end" data-label="Orders">
        {rows.reduce((sum, { orders }) => sum + orders, 0).toLocaleString('en')}
      </td>
      <Amounts of={rows} />
    </>
  );
  return (
    <Table dense aria-label="Partners">
      <Head columns={['Partner']} numbers={['Orders', ...amountHeadings]} />
      <tbody>
        {partners.map((row) => (
          <tr key={row.partner}>
            <th scope="row">
              <PartnerLink code={row.partner} name={row.name} search={search} />
              <ShopLink name="partner" value={row.partner} />
            </th>
            {sums([row])}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          {sums(partners)}
        </tr>
      </tfoot>
    </Table>
  );
}

function ExportReport({ from, to }: Period): ReactNode {
  return (
    <DownloadButton
      of="the partners’ sales"
      fileName={`partners-${from}-to-${to}.csv`}
      load={(request) =>
        request('GET /api/admin/partners/report.csv', { query: { from, to }, as: 'blob' })
      }
    />
  );
}
