import { formatPrice } from '@aerodeck/module-kit/domain';
import { count } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Figure } from './figure';
import { MoneyChart } from './money-chart';
import { Numbers } from './numbers';
import type { Sales } from './sales';
import { nameStep, unitNames } from './steps';
import type { OverTime } from './takings';

export function RecurringRevenue({ figures, steps, unit }: OverTime): ReactNode {
  const { mrr, mrrBefore } = figures;
  const label = `Recurring revenue by ${unit}`;
  const points = steps.map((step) => ({ label: nameStep(step, unit), cents: step.mrr }));
  const change =
    mrr === mrrBefore
      ? 'no change'
      : `${mrr > mrrBefore ? 'up' : 'down'} from ${formatPrice(mrrBefore)}`;
  return (
    <Figure
      title="Recurring revenue"
      value={formatPrice(mrr)}
      note={`Monthly, at the end of the period: ${change}.`}
    >
      {points.some(({ cents }) => cents) && (
        <>
          <MoneyChart label={label} shape="line" points={points} />
          <Numbers
            label={label}
            headings={[unitNames[unit], 'At its end']}
            rows={points
              .filter(({ cents }, index) => cents !== null && cents !== points[index - 1]?.cents)
              .map(({ label, cents }) => [label, cents ?? 0])}
          />
        </>
      )}
    </Figure>
  );
}

const percentage = new Intl.NumberFormat(undefined, { style: 'percent', maximumFractionDigits: 1 });

export function Churn({ subscriptions, outOf, mrr }: Sales['churn']): ReactNode {
  if (outOf === 0) return <Figure title="Churn" note="No subscription ran in this period." />;
  const lost = subscriptions > 0 ? `, a loss of ${formatPrice(mrr)} a month` : '';
  return (
    <Figure
      title="Churn"
      value={percentage.format(subscriptions / outOf)}
      note={`${subscriptions.toLocaleString('en')} of ${count(outOf, 'subscription')} stopped renewing${lost}.`}
    />
  );
}

export function RenewalsDue({ days, coming, overdue }: Sales['renewalsDue']): ReactNode {
  const note = [
    `${coming.subscriptions > 0 ? count(coming.subscriptions, 'subscription') : 'None'} in the next ${days} days, whatever the period.`,
    overdue.subscriptions > 0 &&
      `Another ${formatPrice(overdue.amount)} is overdue, from ${count(overdue.subscriptions, 'subscription')}.`,
  ];
  return (
    <Figure
      title="Renewals due"
      value={formatPrice(coming.amount)}
      note={note.filter(Boolean).join(' ')}
    />
  );
}
