import type { Adjustment } from './records';
import { sum } from './totals';

interface Taken {
  total: number;
  tax: number;
}

/** Whether the adjustment's money has left the seller and not come back. */
export function isInForce({ status, action }: Adjustment): boolean {
  return status === 'approved' && !action.endsWith('_reverse');
}

export function adjustmentTotals({ lines }: Adjustment): Taken {
  return { total: sum(lines.map(({ total }) => total)), tax: sum(lines.map(({ tax }) => tax)) };
}

function totalsView({ total, tax }: Taken): Record<'subtotal' | 'tax' | 'total', string> {
  return { subtotal: String(total - tax), tax: String(tax), total: String(total) };
}

export function adjustmentView(adjustment: Adjustment): object {
  const { lines, ...fields } = adjustment;
  const totals = totalsView(adjustmentTotals(adjustment));
  return {
    ...fields,
    credit_applied_to_balance: fields.action === 'credit' ? false : null,
    items: lines.map(({ total, tax, ...line }) => ({
      ...line,
      amount: String(total),
      proration: null,
      totals: totalsView({ total, tax }),
    })),
    totals: { ...totals, fee: '0', earnings: totals.subtotal, currency_code: fields.currency_code },
    payout_totals: null,
  };
}
