import type { RangeView } from '@aerodeck/module-kit/storefront';
import { ButtonLink, Each, PriceText, When } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Facts } from '../configurator/facts';
import { Picture } from '../listing/picture';
import styles from './range-card.module.css';

interface RangeCardProps {
  range: RangeView;
  title: string;
  action: string;
}

/** Says whom a kind of product is for, in the same order as the card beside it. */
export function RangeCard({ range, title, action }: RangeCardProps): ReactNode {
  return (
    <When is={range.aircraft.length}>
      <section className={styles.card}>
        <div className={styles.picture}>
          <Picture url={range.picture} isFirst />
        </div>
        <div>
          <h2>{title}</h2>
          <p className={styles.audience}>{range.audience}</p>
        </div>
        <Facts>
          <Each of={range.highlights}>{(highlight) => <li>{highlight}</li>}</Each>
        </Facts>
        <div className={styles.offer}>
          <p>
            From <PriceText amount={range.from.amount} period={range.from.period} />{' '}
            <small>plus VAT</small>
          </p>
          <ButtonLink to={range.path}>{action}</ButtonLink>
        </div>
      </section>
    </When>
  );
}
