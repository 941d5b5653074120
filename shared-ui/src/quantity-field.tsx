import { limits, parseQuantity } from '@aerodeck/shared-domain';
import { useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import styles from './quantity-field.module.css';

interface QuantityFieldProps {
  value: number;
  /** Gets a whole number from 1 up. It may be above `max`: the field says so, the owner must stop. */
  onChange(quantity: number): void;
  label?: string;
  /** Tells the fields of a list apart for screen readers, and hides the label. */
  of?: string;
  max?: number;
}

export function QuantityField(props: QuantityFieldProps): ReactNode {
  const { value, onChange, label = 'Quantity', of, max = limits.quantity } = props;
  const ref = useRef<HTMLInputElement>(null);
  // An empty field counts as 1, but stays empty so that another number can be typed.
  const [emptied, setEmptied] = useState(false);
  const name = of ? `${label} of ${of}` : label;

  function change(text: string): void {
    setEmptied(text === '');
    onChange(Math.min(parseQuantity(text), Number.MAX_SAFE_INTEGER));
  }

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
          type="button"
          aria-label={`Decrease ${lowerFirst(name)}`}
          disabled={value <= 1}
          onClick={() => change(String(Math.min(value - 1, max)))}
        >
          −
        </button>
        <input
          ref={ref}
          type="text"
          inputMode="numeric"
          autoComplete="off"
          aria-label={name}
          aria-invalid={value > max || undefined}
          value={emptied && value === 1 ? '' : value}
          onChange={(event) => change(event.target.value)}
          onBlur={() => setEmptied(false)}
        />
        <button
          type="button"
          aria-label={`Increase ${lowerFirst(name)}`}
          disabled={value >= max}
          onClick={() => change(String(value + 1))}
        >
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

function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}
