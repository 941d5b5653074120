import { ApiError } from '@aerodeck/shared-domain/request';
import type { ReactNode } from 'react';
import { Button } from '../button';
import { Dialog } from '../dialog';
import { Failure } from './failure';

interface ConfirmDialogProps {
  title: string;
  confirm: string;
  variant?: 'primary' | 'danger';
  /** False until the consequence can be shown. */
  ready?: boolean;
  change: { isPending: boolean; error: Error | null };
  onConfirm(): void;
  onClose(): void;
  /** The consequence. */
  children: ReactNode;
}

/** Refusals after which the consequence shown is untrue, and confirming again cannot help. */
const overtaken = new Set<string | undefined>([
  'out-of-date',
  'not-found',
  'already-offered',
  'licence-not-active',
  'transfer-accepted',
  'transfer-cancelled',
  'transfer-expired',
]);

/** Says what a change will do before it is made, and why when it is refused. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { title, confirm, variant, ready = true, change, onConfirm, onClose, children } = props;
  if (change.error instanceof ApiError && overtaken.has(change.error.code)) {
    const back = <Button onClick={onClose}>Back to the page</Button>;
    return (
      <Dialog title={title} actions={back} onClose={onClose}>
        <Failure error={change.error} />
      </Dialog>
    );
  }
  const actions = (
    <>
      <Button variant="secondary" disabled={change.isPending} onClick={onClose}>
        Go back
      </Button>
      <Button
        variant={variant}
        busy={change.isPending}
        disabled={!ready && !change.isPending}
        onClick={() => onConfirm()}
      >
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onClose={onClose}>
      {children}
      <Failure error={change.error} />
    </Dialog>
  );
}
