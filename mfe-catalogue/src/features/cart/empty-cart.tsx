import { useShop } from '@aerodeck/module-kit';
import { paths, suitePath } from '@aerodeck/module-kit/storefront';
import { ButtonLink, EmptyState } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

export function EmptyCart(): ReactNode {
  const { brand, ranges } = useShop();
  return (
    <EmptyState
      title="Your cart is empty"
      action={
        <>
          {ranges.suite && <ButtonLink to={suitePath(brand)}>Choose a Suite</ButtonLink>}
          {ranges.trainer && (
            <ButtonLink to={paths.trainer} variant="secondary">
              Choose an FMS Trainer
            </ButtonLink>
          )}
        </>
      }
    >
      Whatever you add stays here until you are ready to pay.
    </EmptyState>
  );
}
