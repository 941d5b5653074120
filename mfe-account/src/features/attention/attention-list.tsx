import { Failure, useRequest } from '@aerodeck/module-kit/data';
import { layout } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { InvoiceNotice } from '../invoices/invoice-notice';
import { AttentionNotice } from './attention-notice';

export function AttentionList(): ReactNode {
  const request = useRequest();
  const { data, error, refetch } = useQuery({
    queryKey: ['attention'],
    queryFn: ({ signal }) => request('GET /api/attention', { signal }),
  });
  if (!data) {
    return (
      <Failure
        error={error}
        title="We could not check what needs your attention"
        onRetry={refetch}
      />
    );
  }
  if (data.items.length + data.unpaidInvoices.length === 0) return null;
  return (
    <section aria-label="Needs your attention" className={layout.stack}>
      <h2>Needs your attention</h2>
      {data.unpaidInvoices.map((invoice) => (
        <InvoiceNotice key={invoice.id} invoice={invoice} />
      ))}
      {data.items.map((item) => (
        <AttentionNotice key={JSON.stringify(item)} item={item} />
      ))}
    </section>
  );
}
