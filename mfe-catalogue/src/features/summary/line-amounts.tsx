import type { OrderLineSummary } from '@aerodeck/module-kit/domain';
import { addOnTitles } from '@aerodeck/module-kit/checkout';
import { useCatalogue } from '@aerodeck/module-kit';
import type { ReactNode } from 'react';
import { Amount } from './amounts';

/** Before any code, which has a row of its own. */
export function LineAmounts({ lines }: { lines: readonly OrderLineSummary[] }): ReactNode {
  const catalogue = useCatalogue();
  return lines.map((line, index) => {
    const addOns = addOnTitles(catalogue, line);
    return (
      <Amount
        key={index}
        label={`${line.quantity} × ${line.title}`}
        detail={addOns && `With ${addOns}`}
        cents={line.total + (line.codeDiscount ?? 0)}
      />
    );
  });
}
