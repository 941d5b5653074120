import { Price } from '@aerodeck/module-kit/ui';
import type { BillingInterval } from '@aerodeck/module-kit/domain';
import type { ReactNode } from 'react';
import styles from './amounts.module.css';

export function Amounts({ children }: { children: ReactNode }): ReactNode {
  return <dl className={styles.amounts}>{children}</dl>;
}

interface AmountProps {
  label: ReactNode;
  detail?: ReactNode;
  cents: number;
  per?: BillingInterval;
  total?: boolean;
}

export function Amount({ label, detail, cents, per, total }: AmountProps): ReactNode {
  return (
    <div className={total ? styles.total : undefined}>
      <dt>
        {label}
        {detail && <small> {detail}</small>}
      </dt>
      <dd>
        <Price amount={cents} per={per} />
      </dd>
    </div>
  );
}

export function SmallPrint({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.smallPrint}>{children}</p>;
}

export function Rule(): ReactNode {
  return <hr className={styles.rule} />;
}
