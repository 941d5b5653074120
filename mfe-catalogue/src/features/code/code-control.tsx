import { useEntryState } from '@aerodeck/module-kit';
import { setReferral } from '@aerodeck/module-kit/cart';
import { codeTotal, type CartCode, type HandOff } from '@aerodeck/module-kit/checkout';
import { useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { CodeForm } from './code-form';
import { CodeStatus } from './code-status';
import styles from './code.module.css';

interface CodeControlProps {
  code: CartCode;
  /** Its code is in the page's address, and not with the cart. */
  handOff?: HandOff;
  /** An order is on its way, at the price on show. */
  locked?: boolean;
  onChange?(): void;
}

/** Shows the code, and lets the shopper give, change or remove it. */
export function CodeControl({ code, handOff, locked, onChange }: CodeControlProps): ReactNode {
  const { pathname, search, hash } = useLocation();
  const [, keep] = useEntryState();
  const control = useRef<HTMLDivElement>(null);

  function choose(text: string): void {
    // The button that was pressed is about to go.
    control.current?.focus();
    onChange?.();
    if (!handOff) return setReferral({ code: text });
    const fragment = new URLSearchParams(hash.slice(1));
    fragment.set('code', text);
    keep({}, `${pathname}${search}#${fragment}`);
  }

  return (
    <div ref={control} tabIndex={-1} inert={locked} className={styles.control}>
      <CodeStatus code={code} onRemove={() => choose('')} />
      {!code.checking && codeTotal(code.payments) === 0 && (
        <CodeForm key={code.referral.code} ask={code.ask} onAccept={choose} />
      )}
    </div>
  );
}
