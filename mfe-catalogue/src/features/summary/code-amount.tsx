import type { Quote } from '@aerodeck/module-kit/domain';
import type { ReactNode } from 'react';
import { Amount } from './amounts';

/** What a code took off some quotes or orders, if anything. */
export function CodeAmount({ of }: { of: Pick<Quote, 'code' | 'codeDiscount'>[] }): ReactNode {
  const cents = of.reduce((sum, { codeDiscount = 0 }) => sum + codeDiscount, 0);
  const label = (
    <>
      Code <span translate="no">{of[0]?.code}</span>
    </>
  );
  return cents > 0 && <Amount label={label} cents={-cents} />;
}
