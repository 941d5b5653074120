import type { CartCode } from '@aerodeck/module-kit/checkout';
import { Button, TextField } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import styles from './code.module.css';

interface CodeFormProps {
  ask: CartCode['ask'];
  /** Only with a code that the shop accepts. */
  onAccept(code: string): void;
}

/** Closed at first, so that it sends nobody off in search of a code. */
export function CodeForm({ ask, onAccept }: CodeFormProps): ReactNode {
  const [typed, setTyped] = useState('');
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});

  async function apply(): Promise<void> {
    if (state.busy) return;
    if (!typed.trim()) return setState({ error: 'Enter your code.' });
    setState({ busy: true });
    const { terms, refusal } = await ask(typed);
    setState({ error: refusal });
    if (terms) onAccept(terms.code);
  }

  return (
    <details part="code-form" className={styles.disclosure}>
      <summary>Add a discount code</summary>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          void apply();
        }}
      >
        <TextField
          label="Discount code"
          autoComplete="off"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          maxLength={64}
          readOnly={state.busy}
          value={typed}
          error={state.error}
          onChange={({ target }) => {
            setTyped(target.value);
            setState({});
          }}
        />
        <Button type="submit" variant="secondary" busy={state.busy}>
          Apply
        </Button>
      </form>
    </details>
  );
}
