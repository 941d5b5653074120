import { cheaperLargerOrder, formatPrice, type Product } from '@aerodeck/shared-domain';
import { Button, Notice } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';

interface CheaperOrderProps {
  product: Product;
  quantity: number;
  onAccept(quantity: number): void;
}

/** Speaks up where the next tier makes more seats cost less. */
export function CheaperOrder({ product, quantity, onAccept }: CheaperOrderProps): ReactNode {
  const order = cheaperLargerOrder(product, quantity);
  if (!order) return null;
  return (
    <Notice
      action={
        <Button variant="secondary" size="small" onClick={() => onAccept(order.quantity)}>
          Take {order.quantity} seats
        </Button>
      }
    >
      {order.quantity} seats cost less than {quantity}: {formatPrice(order.total)} in all.
    </Notice>
  );
}
