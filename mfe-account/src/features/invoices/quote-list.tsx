import { Failure, useRequest } from '@aerodeck/module-kit/data';
import { formatPrice, type Quotation } from '@aerodeck/module-kit/domain';
import { Card, formatDate, layout, Link } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

const isOpen = ({ parts }: Quotation): boolean => parts.some(({ status }) => status === 'open');

/** The quotes that can still be taken up. Most customers have none, and see nothing. */
export function QuoteList(): ReactNode {
  const request = useRequest();
  const { data, error, refetch } = useQuery({
    queryKey: ['quotations'],
    queryFn: ({ signal }) => request('GET /api/quotations', { signal }),
  });
  const open = data?.quotations.filter(isOpen) ?? [];
  if (open.length === 0) {
    return <Failure error={error} title="We could not look for your quotes" onRetry={refetch} />;
  }
  return (
    <Card as="section" aria-label="Open quotes">
      <h2 className={layout.cardTitle}>Open quotes</h2>
      <ul className={layout.rows}>
        {open.map(({ id, number, company, createdAt, parts }) => (
          <li key={id}>
            <div>
              <Link to={`/pay?quote=${id}`}>Quote {number}</Link>
              <p className={layout.note}>
                {company}, {formatDate(createdAt)}
              </p>
            </div>
            <p>{formatPrice(parts.reduce((sum, { total }) => sum + total, 0))} excluding VAT</p>
          </li>
        ))}
      </ul>
    </Card>
  );
}
