import type { Product } from '@aerodeck/shared-domain';

/** Whether both are plans of one trainer, which differ at most in how often they renew. */
export function isSameTrainer(one: Product, other: Product | undefined): boolean {
  return (
    one.kind === 'trainer' &&
    other?.kind === 'trainer' &&
    one.aircraft === other.aircraft &&
    one.platform === other.platform &&
    one.licenceType === other.licenceType
  );
}
