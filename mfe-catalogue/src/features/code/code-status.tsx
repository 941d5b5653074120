import { codeTotal, type CartCode } from '@aerodeck/module-kit/checkout';
import { Button, Notice, Price } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import styles from './code.module.css';

/** Says what the cart's code does, or why it does nothing. */
export function CodeStatus({ code, onRemove }: { code: CartCode; onRemove(): void }): ReactNode {
  const { answer, payments, checking, ask } = code;
  if (checking) return <p className={styles.status}>Checking your code…</p>;
  if (!answer) return null;
  const name = <strong translate="no">{answer.terms?.code ?? answer.code}</strong>;
  const off = codeTotal(payments);
  const remove = (
    <Button variant="link" onClick={onRemove}>
      Remove code
    </Button>
  );
  if (answer.terms && (off > 0 || answer.firstOrder || answer.terms.amount === 0)) {
    return (
      <div part="code" className={styles.status}>
        <p role="status">
          {off > 0 ? (
            <>
              {name} saves you <Price amount={off} />
              {payments.length > 1 && ' in all'}.
            </>
          ) : (
            <>{name} came off your first payment.</>
          )}
        </p>
        {remove}
      </div>
    );
  }
  return (
    <div part="code" className={styles.refused}>
      <Notice tone="warning">
        {answer.terms ? (
          <>The code {name} does not apply to anything in your cart.</>
        ) : (
          <>
            The total is without {name}. {answer.refusal}
          </>
        )}
        <div className={styles.actions}>
          {answer.isOpen && (
            <Button variant="link" onClick={() => void ask(answer.code)}>
              Check it again
            </Button>
          )}
          {remove}
        </div>
      </Notice>
    </div>
  );
}
