import { Button, TextField } from '@aerodeck/shared-ui';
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
  const email = fixed ? suggested : (typed ?? suggested);

  return (
    <form
      noValidate
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        // Browsers accept an address without a dot, which no key would ever reach.
        const valid = event.currentTarget.checkValidity() && /@.+\..{2,}$/.test(email);
        setInvalid(!valid);
        if (valid) onSubmit(email.trim());
      }}
    >
      <TextField
        label="E-mail address"
        type="email"
        name="email"
        autoComplete="email"
        required
        maxLength={254}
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
        error={invalid && 'Enter an address such as name@example.com.'}
      />
      <Button type="submit" size="large" busy={busy}>
        Continue to payment
      </Button>
    </form>
  );
}
