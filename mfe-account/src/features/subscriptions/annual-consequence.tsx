import { formatPrice, type AnnualPreview } from '@aerodeck/module-kit/domain';
import { count, formatDate, layout } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Amounts } from '../../components/amounts';

export function AnnualConsequence({ preview }: { preview: AnnualPreview }): ReactNode {
  const { items, stopped, monthlyAmount, credit, dueNow, dueNowWithTax, nextPayment } = preview;
  const saving = monthlyAmount * 12 - nextPayment.amount;
  return (
    <div aria-live="polite" className={layout.stack}>
      <p>
        You pay for a year today, instead of {formatPrice(monthlyAmount)} a month.
        {saving > 0 && ` That saves ${formatPrice(saving)} a year.`} Your keys stay the same.
      </p>
      <Amounts
        rows={[
          ...items.map(({ title, quantity, unitAmount }) => ({
            label: title,
            detail: `${quantity} × ${formatPrice(unitAmount)}`,
            cents: quantity * unitAmount,
          })),
          { label: 'Credit', detail: 'for the rest of this month', cents: -credit },
          { label: 'VAT', cents: dueNowWithTax - dueNow },
          { label: 'Due now', cents: dueNowWithTax, isTotal: true },
        ]}
      />
      <p>
        The next payment is {formatPrice(nextPayment.amount)} plus VAT on{' '}
        {formatDate(nextPayment.date)}. You can cancel it at any time.
      </p>
      {stopped > 0 && (
        <p>
          Not included: {count(stopped, 'stopped licence')}.{' '}
          {stopped === 1 ? 'It runs' : 'They run'} to the end of what was paid, and cannot be
          resumed after the switch.
        </p>
      )}
      <p className={layout.note}>
        The credit shrinks by the minute, so the charge may be up to{' '}
        {formatPrice(preview.dueAtMost - dueNow)} higher, plus VAT.
      </p>
    </div>
  );
}
