import { count, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import styles from './figures.module.css';
import type { Sales } from './sales';
import { stepsOf, type Unit } from './steps';
import { Churn, RecurringRevenue, RenewalsDue } from './subscriptions';
import { NetSales, Products, Refunds } from './takings';

interface DashboardProps {
  figures: Sales;
  unit: Unit;
  /** True while these are still the figures of the period before. */
  isStale: boolean;
}

export function Dashboard({ figures, unit, isStale }: DashboardProps): ReactNode {
  const overTime = { figures, unit, steps: stepsOf(figures, unit) };
  return (
    <>
      {figures.otherCurrencies > 0 && (
        <Notice tone="warning">
          The figures leave out {count(figures.otherCurrencies, 'payment')} in another currency than
          the euro. The export has every payment.
        </Notice>
      )}
      <div className={styles.dashboard} aria-busy={isStale}>
        <NetSales {...overTime} />
        <RecurringRevenue {...overTime} />
        <Refunds {...overTime} />
        <RenewalsDue {...figures.renewalsDue} />
        <Churn {...figures.churn} />
        <Products figures={figures} />
      </div>
    </>
  );
}
