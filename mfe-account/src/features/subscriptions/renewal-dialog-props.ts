import type { Licence, Subscription } from '@aerodeck/module-kit/domain';

export interface RenewalDialogProps {
  subscription: Subscription;
  /** Left out for the whole subscription. */
  licence?: Licence;
  onChanged(outcome: string): void;
  onClose(): void;
}
