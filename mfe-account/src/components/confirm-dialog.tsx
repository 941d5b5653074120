import { Button, Dialog } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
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

/** Says what a change will do before it is made, and why when it is refused. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { title, confirm, variant, ready = true, change, onConfirm, onClose, children } = props;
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
