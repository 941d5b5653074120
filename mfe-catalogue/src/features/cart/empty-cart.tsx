import { ButtonLink, EmptyState } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { paths } from '../../paths';

export function EmptyCart(): ReactNode {
  return (
    <EmptyState
      title="Your cart is empty"
      action={
        <>
          <ButtonLink to={paths.suite}>Choose a Suite</ButtonLink>
          <ButtonLink to={paths.trainer} variant="secondary">
            Choose an FMS Trainer
          </ButtonLink>
        </>
      }
    >
      Whatever you add stays here until you are ready to pay.
    </EmptyState>
  );
}
