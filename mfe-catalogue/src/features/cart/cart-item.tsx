import { formatPrice, limits } from '@aerodeck/module-kit/domain';
import { useCart } from '@aerodeck/module-kit/cart';
import { addOnTitles, type CartEntry } from '@aerodeck/module-kit/checkout';
import { useCatalogue } from '@aerodeck/module-kit';
import { Button, Card, Price, QuantityField } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { IgnoredAddOns } from '../summary/ignored-add-ons';
import { ProductHeading } from '../summary/product-heading';
import { CheaperOrder } from '../trainer/cheaper-order';
import styles from './cart.module.css';

interface CartItemProps {
  entry: CartEntry;
  onRemove(): void;
  children?: ReactNode;
}

export function CartItem({
  entry: { line, product, priced },
  onRemove,
  children,
}: CartItemProps): ReactNode {
  const catalogue = useCatalogue();
  const { setQuantity } = useCart();
  // The cart stops at the limit. The field shows what was typed, and why, until it loses the focus.
  const [refused, setRefused] = useState<number>();
  const addOns = addOnTitles(catalogue, priced);
  const name = addOns ? `${product.title} with ${addOns}` : product.title;

  function change(quantity: number): void {
    setRefused(quantity > limits.quantity ? quantity : undefined);
    setQuantity(line.id, Math.min(quantity, limits.quantity));
  }

  return (
    <Card as="li">
      <ProductHeading product={product}>
        {addOns && <p>With {addOns}</p>}
        {line.licenceIds ? (
          <p>
            For {line.quantity} of your licences
            {line.secondaryQuantity
              ? `, with ${countMonths(line.secondaryQuantity)} to catch up`
              : ''}
          </p>
        ) : (
          <p>{formatPrice(priced.total / line.quantity)} each</p>
        )}
        <Button variant="link" aria-label={`Remove ${name}`} onClick={onRemove}>
          Remove
        </Button>
      </ProductHeading>
      <div className={styles.controls}>
        {!line.licenceIds && (
          <div onBlur={() => setRefused(undefined)}>
            <QuantityField of={name} value={refused ?? line.quantity} onChange={change} />
          </div>
        )}
        <p className={styles.lineTotal}>
          <Price amount={priced.total} />
        </p>
      </div>
      <IgnoredAddOns codes={priced.ignoredAddOns} />
      <CheaperOrder product={product} quantity={line.quantity} onAccept={change} />
      {children}
    </Card>
  );
}

function countMonths(months: number): string {
  return months === 1 ? '1 month' : `${months} months`;
}
