import { Button, TextField } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { findFault } from '../forms/find-fault';
import { phrases } from '../languages/phrases';
import { Refusal } from './explain-failure';
import { Outcome } from './section';
import styles from './security.module.css';
import type { Action } from './use-action';

interface FormProps {
  action: Action;
  submitLabel: string;
  onSubmit(value: (name: string) => string, form: HTMLFormElement): Promise<string | void>;
  otherButtons?: ReactNode;
  children: ReactNode;
}

export function Form({
  action,
  submitLabel,
  onSubmit,
  otherButtons,
  children,
}: FormProps): ReactNode {
  return (
    <form
      method="post"
      noValidate
      className={styles.stack}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        const values = new FormData(form);
        const fault = findFault(form);
        fault?.input.focus();
        action.run(async () => {
          if (fault) throw new Refusal(`${fault.label}: ${phrases[fault.text][0]}`);
          return onSubmit((name) => String(values.get(name) ?? ''), form);
        });
      }}
    >
      {children}
      <Outcome of={action} />
      <div className={styles.row}>
        <Button type="submit" variant="secondary" busy={action.busy}>
          {submitLabel}
        </Button>
        {otherButtons}
      </div>
    </form>
  );
}

export function CodeField(): ReactNode {
  return (
    <TextField
      label="Code"
      name="code"
      inputMode="numeric"
      autoComplete="one-time-code"
      required
      autoFocus
    />
  );
}
