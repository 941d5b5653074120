import { readCode } from '@aerodeck/module-kit/readers';
import { Button } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { phrases } from '../languages/phrases';
import { CodeField, Form } from './form';
import styles from './security.module.css';
import { useAction } from './use-action';

interface CodeFormProps {
  sentTo: string;
  onVerify(code: string): Promise<void>;
  onResend(): Promise<void>;
  onCancel(): void;
}

export function CodeForm({ sentTo, onVerify, onResend, onCancel }: CodeFormProps): ReactNode {
  const action = useAction();
  const resend = (): void => action.run(() => onResend().then(() => phrases.codeResent[0]));
  return (
    <Form
      action={action}
      submitLabel="Verify"
      onSubmit={(value) => onVerify(readCode(value('code')))}
      otherButtons={
        <>
          <Button variant="link" onClick={() => action.busy || resend()}>
            Send a new code
          </Button>
          <Button variant="link" onClick={onCancel}>
            Cancel
          </Button>
        </>
      }
    >
      <p>
        We sent a code to{' '}
        <span translate="no" className={styles.address}>
          {sentTo}
        </span>
        . It may take a minute to arrive.
      </p>
      <CodeField />
    </Form>
  );
}
