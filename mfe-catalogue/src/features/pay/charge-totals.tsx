import type { BillingInterval } from '@aerodeck/module-kit/domain';
import type { ReactNode } from 'react';
import { Amount, Amounts } from '../summary/amounts';
import type { Charge } from './paddle-checkout';

interface ChargeTotalsProps {
  charge: Charge;
  interval?: BillingInterval;
}

export function ChargeTotals({ charge, interval }: ChargeTotalsProps): ReactNode {
  return (
    <Amounts>
      <Amount label="Before VAT" cents={charge.net} />
      <Amount label="VAT" cents={charge.vat} />
      {charge.credit > 0 && <Amount label="Your credit" cents={-charge.credit} />}
      <Amount total label="Due today" cents={charge.due} />
      {interval && charge.renewal !== undefined && (
        <Amount label="Renews at" detail="including VAT" cents={charge.renewal} per={interval} />
      )}
    </Amounts>
  );
}
