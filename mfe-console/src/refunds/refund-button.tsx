import type { ReactNode } from 'react';
import { ActionButton } from '../actions/action-button';
import { RefundDialog } from './refund-dialog';

interface RefundButtonProps {
  /** Paddle's id of the transaction. */
  paymentId: string;
  /** Names the payment for a screen reader. */
  about?: string;
}

/** Keep it mounted after a refund: its dialog then says what Paddle answered. */
export function RefundButton({ paymentId, about }: RefundButtonProps): ReactNode {
  return (
    <ActionButton label="Refund" about={about}>
      {(close) => <RefundDialog paymentId={paymentId} onClose={close} />}
    </ActionButton>
  );
}
