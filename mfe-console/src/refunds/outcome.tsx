import type { AnswerOf } from '@aerodeck/module-kit/domain';
import { formatAmount, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

type Answer = AnswerOf<'POST /api/admin/payments/{id}/refund'>;

export function Outcome({ status, amount, currency }: Answer): ReactNode {
  const sum = formatAmount(amount, currency);
  switch (status) {
    case 'approved':
      return (
        <Notice tone="success" title={`${sum} has been refunded`}>
          It can take some days to reach the buyer.
        </Notice>
      );
    case 'pending':
      return (
        <Notice tone="success" title={`The refund of ${sum} is waiting for Paddle’s approval`}>
          No licence changes before then. If Paddle turns it down, it goes in the inbox.
        </Notice>
      );
    case 'rejected':
      return (
        <Notice tone="danger" title={`Paddle rejected the refund of ${sum}`}>
          Nothing has changed. Ask Paddle’s support why.
        </Notice>
      );
    case 'unconfirmed':
      return (
        <Notice tone="warning" title={`Paddle has not confirmed the refund of ${sum}`}>
          It may have the request all the same. Open Refund again in a few minutes to find out.
        </Notice>
      );
  }
}
