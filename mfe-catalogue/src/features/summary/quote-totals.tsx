import type { Quote } from '@aerodeck/shared-domain';
import type { ReactNode } from 'react';
import { Amount, Amounts } from './amounts';

export function QuoteTotals({ quote }: { quote: Quote }): ReactNode {
  const { total, renewal } = quote;
  return (
    <Amounts>
      <Amount total label="Due today" cents={total} />
      {renewal && <Amount label="Renews at" cents={renewal.amount} per={renewal.interval} />}
    </Amounts>
  );
}
