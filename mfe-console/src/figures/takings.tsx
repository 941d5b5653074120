import { formatPrice } from '@aerodeck/module-kit/domain';
import { count } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Figure } from './figure';
import { MoneyChart } from './money-chart';
import { Numbers } from './numbers';
import type { Sales, Takings } from './sales';
import { nameStep, unitNames, type Step, type Unit } from './steps';

export interface OverTime {
  figures: Sales;
  steps: Step[];
  unit: Unit;
}

const columns = ['Sales', 'Refunds', 'Chargebacks', 'Net'];
const amountsOf = (row: Takings): number[] => [row.sales, row.refunded, row.chargedBack, row.net];

export function NetSales({ figures, steps, unit }: OverTime): ReactNode {
  const { net, sales, payments, refunded, chargedBack } = figures;
  const label = `Net sales by ${unit}`;
  const moved = steps.filter((step) => amountsOf(step).some(Boolean));
  const note = [
    `${formatPrice(sales)} from ${count(payments, 'payment')}`,
    refunded !== 0 && `less ${formatPrice(refunded)} refunded`,
    chargedBack > 0 && `less ${formatPrice(chargedBack)} charged back`,
    chargedBack < 0 && `plus ${formatPrice(-chargedBack)} of reversed chargebacks`,
  ];
  return (
    <Figure
      wide
      title="Net sales"
      value={formatPrice(net)}
      note={
        figures.days.length > 0
          ? `${note.filter(Boolean).join(', ')}.`
          : 'Nothing was paid or refunded in this period. Try a longer one.'
      }
    >
      {moved.length > 0 && (
        <>
          <MoneyChart
            label={label}
            shape="bars"
            points={steps.map((step) => ({ label: nameStep(step, unit), cents: step.net }))}
          />
          <Numbers
            label={label}
            headings={[unitNames[unit], ...columns]}
            rows={moved.map((step) => [nameStep(step, unit), ...amountsOf(step)])}
            total={amountsOf(figures)}
          />
        </>
      )}
    </Figure>
  );
}

export function Refunds({ figures, steps, unit }: OverTime): ReactNode {
  const { refunded, refunds } = figures;
  const label = `Refunds by ${unit}`;
  return (
    <Figure
      title="Refunds"
      value={formatPrice(refunded)}
      note={
        refunds > 0 ? `${count(refunds, 'refund')} that Paddle approved.` : 'None in this period.'
      }
    >
      {refunds > 0 && (
        <>
          <MoneyChart
            label={label}
            shape="bars"
            isLoss
            points={steps.map((step) => ({ label: nameStep(step, unit), cents: step.refunded }))}
          />
          <Numbers
            label={label}
            headings={[unitNames[unit], 'Refunds']}
            rows={steps
              .filter((step) => step.refunded !== 0)
              .map((step) => [nameStep(step, unit), step.refunded])}
            total={[refunded]}
          />
        </>
      )}
    </Figure>
  );
}

const mostDrawn = 8;

export function Products({ figures }: { figures: Sales }): ReactNode {
  const { products } = figures;
  const label = 'Net sales by product';
  if (products.length === 0) return null;
  return (
    <Figure
      wide
      title="By product"
      note={
        products.length > mostDrawn
          ? `Net sales of the best ${mostDrawn}. The table has all ${products.length}.`
          : 'Net sales, the best first.'
      }
    >
      <MoneyChart
        label={label}
        shape="rows"
        points={products
          .slice(0, mostDrawn)
          .map(({ title, net }) => ({ label: title, cents: net }))}
      />
      <Numbers
        label={label}
        headings={['Product', ...columns]}
        rows={products.map((product) => [product.title, ...amountsOf(product)])}
        total={amountsOf(figures)}
      />
    </Figure>
  );
}
