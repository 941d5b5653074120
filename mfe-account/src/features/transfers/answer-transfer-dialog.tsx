import { ConfirmDialog, useChange } from '@aerodeck/module-kit/data';
import type { Transfer } from '@aerodeck/module-kit/domain';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { formatLastDay } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

export type Answer = 'Accept' | 'Decline' | 'Withdraw';

interface AnswerTransferDialogProps {
  transfer: Pick<Transfer, 'id' | 'title' | 'paidUntil' | 'addOns'>;
  /** The address of the seller, or for the seller that of the recipient. */
  otherSide: string;
  answer: Answer;
  onChanged?(outcome: string): void;
  onClose(): void;
}

export function AnswerTransferDialog(props: AnswerTransferDialogProps): ReactNode {
  const { transfer, otherSide, answer, onChanged, onClose } = props;
  const { id, title, paidUntil, addOns } = transfer;
  const { consequence, outcome } = {
    Accept: {
      consequence: `The ${title} becomes yours, with its add-ons and a new key. It has the updates released up to ${formatLastDay(paidUntil)}. You pay nothing, and its support renews only if you extend it.`,
      outcome: `The ${title} is yours.`,
    },
    Decline: {
      consequence: `The ${title} stays with ${displayAddress(otherSide)}.`,
      outcome: 'You declined the offer.',
    },
    Withdraw: {
      consequence: `The ${title} stays yours, with the same key, and ${displayAddress(otherSide)} can no longer accept it.`,
      outcome: 'You withdrew the offer.',
    },
  }[answer];

  const change = useChange(
    (request) =>
      answer === 'Accept'
        ? request('POST /api/transfers/{id}/accept', {
            params: { id },
            body: { shown: { addOns, paidUntil } },
          })
        : request('POST /api/transfers/{id}/cancel', { params: { id } }),
    ({ status }) => {
      onChanged?.(status === 'expired' ? 'The offer had already expired.' : outcome);
      onClose();
    },
  );
  return (
    <ConfirmDialog
      title={`${answer} this offer?`}
      confirm={`${answer} offer`}
      change={change}
      onConfirm={change.mutate}
      onClose={onClose}
    >
      <p>{consequence}</p>
    </ConfirmDialog>
  );
}
