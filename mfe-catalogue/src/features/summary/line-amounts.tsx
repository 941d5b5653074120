import type { OrderLineSummary } from '@aerodeck/shared-domain';
import { useCatalogue } from '@aerodeck/shared-domain/contract';
import type { ReactNode } from 'react';
import { addOnTitles } from './add-on-titles';
import { Amount } from './amounts';

export function LineAmounts({ lines }: { lines: readonly OrderLineSummary[] }): ReactNode {
  const catalogue = useCatalogue();
  return lines.map(({ title, quantity, addOns, total }, index) => (
    <Amount
      key={index}
      label={`${quantity} × ${title}`}
      detail={addOns.length > 0 && `With ${addOnTitles(catalogue, addOns)}`}
      cents={total}
    />
  ));
}
