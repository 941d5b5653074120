import { ConfirmDialog, useChange } from '@aerodeck/module-kit/data';
import type { ReleaseRequest } from '@aerodeck/module-kit/domain';
import { count, layout } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { KeptPlaces } from '../offline/kept-places';

export interface SeatsToRelease {
  /** The holder, the class or the trainer. */
  of: string;
  seats: number;
  /** With the holders as they were at the click. */
  body: ReleaseRequest;
}

interface ReleaseDialogProps extends SeatsToRelease {
  onChanged(outcome: string): void;
  onClose(): void;
}

export function ReleaseDialog({
  of,
  seats,
  body,
  onChanged,
  onClose,
}: ReleaseDialogProps): ReactNode {
  const release = useChange(
    (request) => request('POST /api/seat-releases', { body }),
    ({ released }) => {
      onChanged(
        released > 0
          ? `${count(released, 'seat')} released.`
          : `${of}: nothing was left to release.`,
      );
      onClose();
    },
  );
  const label = `Release ${count(seats, 'seat')}`;
  return (
    <ConfirmDialog
      title={`${label}?`}
      confirm={label}
      variant="danger"
      change={release}
      onConfirm={release.mutate}
      onClose={onClose}
    >
      <strong>{of}</strong>
      <ul className={layout.bullets}>
        <li>
          A released seat gets a new key, and its devices are cleared. The old key cannot be brought
          back.
        </li>
        <li>A device that stays offline keeps working until its next licence check is due.</li>
        <KeptPlaces />
        <li>You keep the seat to assign again, and its billing does not change.</li>
      </ul>
    </ConfirmDialog>
  );
}
