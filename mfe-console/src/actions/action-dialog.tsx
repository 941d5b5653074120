import { ConfirmDialog, useChange, type SignedRequest } from '@aerodeck/module-kit/data';
import { Button, Dialog, layout, TextField } from '@aerodeck/module-kit/ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { needsNewSignIn, SignInAgain } from './sign-in-again';
import { useReason } from './use-reason';

export interface ActionDialogProps<Answer> {
  title: string;
  /** The button that acts: "Revoke licence". */
  confirm: string;
  variant?: 'primary' | 'danger';
  /** False until the consequence can be shown. */
  ready?: boolean;
  /** Further inputs, between the consequence and the reason. */
  fields?: ReactNode;
  /** Called on confirming. It shows the faults of `fields`, and returns false if there are any. */
  check?(): boolean;
  /** For a route that takes no reason. */
  withoutReason?: boolean;
  act(request: SignedRequest, reason: string): Promise<Answer>;
  /** What the dialog shows afterwards. Without it, the dialog closes. */
  result?(answer: Answer): ReactNode;
  onDone?(answer: Answer): void;
  onClose(): void;
  /** The consequence. */
  children: ReactNode;
}

/** Says what a change will do, asks why, makes it once, and then reloads all that is on show. */
export function ActionDialog<Answer>(props: ActionDialogProps<Answer>): ReactNode {
  const { title, confirm, variant, ready = true, fields, withoutReason, result, onClose } = props;
  const [reason, setReason, keepReason] = useReason(title);
  const [isMissing, setMissing] = useState(false);
  const reasonField = useRef<HTMLInputElement>(null);
  // The change's own state follows a moment late, which a double click can beat.
  const isSent = useRef(false);
  const change = useChange(props.act, (answer) => props.onDone?.(answer));
  const consequence = useRef<HTMLDivElement>(null);
  const [tries, setTries] = useState(0);

  // A long dialog scrolls, and a fault out of sight would look like a dead button.
  useEffect(() => {
    const dialog = consequence.current?.closest('dialog');
    if (tries > 0) dialog?.querySelector('[role=alert]')?.scrollIntoView({ block: 'nearest' });
  }, [tries, change.error]);

  function submit(): void {
    if (!ready || isSent.current) return;
    setTries(tries + 1);
    const fieldsHold = props.check?.() ?? true;
    const lacksReason = !withoutReason && reason.trim() === '';
    setMissing(lacksReason);
    if (fieldsHold && lacksReason) reasonField.current?.focus();
    if (!fieldsHold || lacksReason) return;
    isSent.current = true;
    change.mutate(reason.trim(), {
      onError: () => (isSent.current = false),
      onSuccess: () => result ?? onClose(),
    });
  }

  if (needsNewSignIn(change.error)) {
    return <SignInAgain title={title} onLeave={keepReason} onClose={onClose} />;
  }
  if (change.isSuccess && result) {
    return (
      <Dialog title={title} actions={<Button onClick={onClose}>Done</Button>} onClose={onClose}>
        {result(change.data)}
      </Dialog>
    );
  }
  return (
    <ConfirmDialog {...{ title, confirm, variant, ready, change, onClose }} onConfirm={submit}>
      <div ref={consequence} className={layout.stack}>
        {props.children}
      </div>
      {(fields || !withoutReason) && (
        <form
          noValidate
          className={layout.stack}
          onSubmit={(event) => {
            event.preventDefault();
            submit();
          }}
        >
          {fields}
          {!withoutReason && (
            <TextField
              ref={reasonField}
              label="Reason"
              hint="Kept in the audit log with your name. A ticket number helps."
              error={isMissing && 'Say why, for whoever reads the history later.'}
              required
              maxLength={500}
              autoComplete="off"
              value={reason}
              onChange={({ target }) => {
                setReason(target.value);
                setMissing(false);
              }}
            />
          )}
          {/* Lets Enter confirm from any field. */}
          <button type="submit" hidden />
        </form>
      )}
    </ConfirmDialog>
  );
}
