import {
  addressAdvice,
  addressInput,
  displayAddress,
  readAddress,
} from '@aerodeck/module-kit/readers';
import { Button, TextField } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import styles from './pay.module.css';

interface EmailFormProps {
  suggested: string;
  /** The address is the signed-in owner's, and no other will do. */
  fixed: boolean;
  /** Takes the focus, because the control that had it has gone. */
  focus: boolean;
  busy: boolean;
  onSubmit(email: string): void;
}

export function EmailForm({ suggested, fixed, focus, busy, onSubmit }: EmailFormProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const [invalid, setInvalid] = useState(false);
  const email = (fixed ? undefined : typed) ?? displayAddress(suggested);

  return (
    <form
      noValidate
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        // An owner's address is taken as it is, since their licences are stored under it.
        const address = fixed ? email : readAddress(email);
        setInvalid(!address);
        if (address) onSubmit(displayAddress(address));
      }}
    >
      <TextField
        label="E-mail address"
        {...addressInput}
        name="email"
        autoComplete="email"
        required
        autoFocus={focus}
        readOnly={fixed || busy}
        value={email}
        onChange={({ target }) => {
          setTyped(target.value);
          setInvalid(false);
        }}
        hint={
          fixed
            ? 'The address that your licences belong to.'
            : 'We send your keys here, and the licences belong to this address. No account is needed.'
        }
        error={invalid && addressAdvice}
      />
      <Button type="submit" size="large" busy={busy}>
        Continue to payment
      </Button>
    </form>
  );
}
