import { useCart, type CartLine } from '@aerodeck/shared-domain/cart';
import { Button, Notice } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';

export function UnavailableLines({ lines }: { lines: readonly CartLine[] }): ReactNode {
  const remove = useCart((cart) => cart.remove);
  return lines.map(({ id, product }) => (
    <Notice
      key={id}
      tone="warning"
      action={
        <Button
          variant="secondary"
          size="small"
          aria-label={`Remove ${product}`}
          onClick={() => remove(id)}
        >
          Remove
        </Button>
      }
    >
      “{product}” is no longer on sale. You will not be charged for it.
    </Notice>
  ));
}
