import { cheaperLargerOrder, formatPrice, type Product } from '@aerodeck/module-kit/domain';
import { Button, Notice } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { TakesFocus } from '../summary/takes-focus';

interface CheaperOrderProps {
  product: Product;
  quantity: number;
  onAccept(quantity: number): void;
}

/** Speaks up where the next tier makes more seats cost less. */
export function CheaperOrder({ product, quantity, onAccept }: CheaperOrderProps): ReactNode {
  const order = cheaperLargerOrder(product, quantity);
  const [taken, setTaken] = useState<number>();
  // Once the quantity moves on, coming back to it must not take the focus again.
  if (taken && quantity !== taken) setTaken(undefined);
  if (!order) {
    return (
      taken === quantity && (
        <TakesFocus>
          <Notice tone="success">You now have {quantity} seats.</Notice>
        </TakesFocus>
      )
    );
  }
  return (
    <Notice
      action={
        <Button
          variant="secondary"
          size="small"
          onClick={() => {
            setTaken(order.quantity);
            onAccept(order.quantity);
          }}
        >
          Take {order.quantity} seats
        </Button>
      }
    >
      {order.quantity} seats cost less than {quantity}: {formatPrice(order.total)} in all.
    </Notice>
  );
}
