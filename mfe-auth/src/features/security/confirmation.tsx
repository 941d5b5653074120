import { Button, Dialog } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { Outcome } from './section';
import { useAction } from './use-action';

interface ConfirmationProps {
  /** Of the button that asks. */
  label: string;
  question: string;
  confirmLabel: string;
  destructive?: boolean;
  onConfirm(): Promise<void>;
  /** The consequences. */
  children: ReactNode;
}

/** A button that says what will happen before it does it. */
export function Confirmation({ label, ...dialog }: ConfirmationProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div>
      <Button variant="secondary" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && <Question {...dialog} onClose={() => setOpen(false)} />}
    </div>
  );
}

function Question(props: Omit<ConfirmationProps, 'label'> & { onClose(): void }): ReactNode {
  const { question, confirmLabel, destructive, onConfirm, onClose, children } = props;
  const action = useAction();
  const actions = (
    <>
      <Button variant="secondary" onClick={onClose}>
        Cancel
      </Button>
      <Button
        variant={destructive ? 'danger' : 'primary'}
        busy={action.busy}
        onClick={() => action.run(() => onConfirm().then(onClose))}
      >
        {confirmLabel}
      </Button>
    </>
  );
  return (
    <Dialog title={question} onClose={onClose} actions={actions}>
      {children}
      <Outcome of={action} />
    </Dialog>
  );
}
