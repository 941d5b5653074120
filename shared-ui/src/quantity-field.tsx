import { limits, parseQuantity } from '@aerodeck/shared-domain';
import {
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type ComponentProps,
  type ReactNode,
} from 'react';
import styles from './quantity-field.module.css';

interface QuantityFieldProps {
  value: number;
  /** Gets a whole number from 1 up. It may be above `max`: the field says so, the owner must stop. */
  onChange(quantity: number): void;
  label?: string;
  /** For a form that the browser sends. */
  name?: string;
  /** Tells the fields of a list apart for screen readers, and hides the label. */
  of?: string;
  max?: number;
}

export function QuantityField(props: QuantityFieldProps): ReactNode {
  const { value, onChange, label = 'Quantity', of, max = limits.quantity } = props;
  const ref = useRef<HTMLInputElement>(null);
  // On the way to another number the text may be empty or "0". It counts as 1, and stays as typed.
  const [typed, setTyped] = useState<string>();
  const name = of ? `${label} of ${of}` : label;

  function change(text: string): void {
    setTyped(text);
    onChange(read(text));
  }

  // A disabled button would drop the focus.
  const step = (to: number, allowed: boolean): ComponentProps<'button'> => ({
    type: 'button',
    'aria-disabled': !allowed || undefined,
    tabIndex: allowed ? undefined : -1,
    onClick: allowed ? () => change(String(to)) : undefined,
  });

  // The field of prerendered HTML may have been filled in before React arrived.
  const keepEarlyText = useEffectEvent(() => {
    if (ref.current && ref.current.value !== String(value)) change(ref.current.value);
  });
  useLayoutEffect(() => keepEarlyText(), []);

  return (
    <div part="quantity">
      {!of && (
        <span part="label" className={styles.label} aria-hidden="true">
          {label}
        </span>
      )}
      <div className={styles.stepper}>
        <button
          aria-label={`Decrease ${lowerFirst(name)}`}
          {...step(Math.min(value - 1, max), value > 1)}
        >
          −
        </button>
        <input
          ref={ref}
          type="text"
          name={props.name}
          inputMode="numeric"
          autoComplete="off"
          aria-label={name}
          aria-invalid={value > max || undefined}
          value={typed !== undefined && read(typed) === value ? typed : value}
          onChange={(event) => change(event.target.value)}
          onBlur={() => setTyped(undefined)}
        />
        <button aria-label={`Increase ${lowerFirst(name)}`} {...step(value + 1, value < max)}>
          +
        </button>
      </div>
      {value > max && (
        <p role="alert" className={styles.error}>
          The limit is {max.toLocaleString('en')}.
        </p>
      )}
    </div>
  );
}

function read(text: string): number {
  return Math.min(parseQuantity(text), Number.MAX_SAFE_INTEGER);
}

function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}
