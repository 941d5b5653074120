import { formatPrice, tierFor, tiersOf, type Product } from '@aerodeck/module-kit/domain';
import type { ReactNode } from 'react';
import styles from './volume-table.module.css';

interface VolumeTableProps {
  product: Product;
  quantity: number;
}

export function VolumeTable({ product, quantity }: VolumeTableProps): ReactNode {
  const tiers = tiersOf(product);
  const [base] = tiers;
  if (!base || tiers.length < 2) return null;
  const current = tierFor(product, quantity);
  return (
    <table part="volume-table" className={styles.table}>
      <caption>Volume discounts</caption>
      <thead>
        <tr>
          <th scope="col">Seats</th>
          <th scope="col">Discount</th>
          <th scope="col">Each, per {base.frequency === 'monthly' ? 'month' : 'year'}</th>
        </tr>
      </thead>
      <tbody>
        {tiers.map((tier, index) => {
          const next = tiers[index + 1];
          const percent = Math.round(100 * (1 - tier.amount / base.amount));
          return (
            <tr key={tier.priceId} aria-current={tier === current || undefined}>
              <th scope="row">
                {tier.minimumQuantity}
                {next ? `–${next.minimumQuantity - 1}` : ' or more'}
              </th>
              <td>{percent > 0 ? `${percent}% off` : 'None'}</td>
              <td>{formatPrice(tier.amount)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
