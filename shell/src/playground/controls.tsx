import { Card, RadioGroup, TextField, useView } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';
import { attributesOf, type Attribute } from '../embed/attributes';
import { elementKinds } from '../embed/protocol';
import { coloursOf, type Design } from './design';
import styles from './playground.module.css';

interface ControlsProps {
  design: Design;
  onChange(change: Partial<Design>): void;
}

/** Free text, for every element that can lead to a checkout. */
const cartAttributes = { partner: {}, code: {}, email: {} };

export function Controls({ design, onChange }: ControlsProps): ReactNode {
  const attributes = useView(attributesOf);
  const colours = useView(({ shop }) => coloursOf(shop.brand));
  const fields: Record<string, Pick<Attribute, 'options'>> = {
    ...attributes[design.kind],
    ...(design.kind !== 'sign-in' && cartAttributes),
  };
  const setAttribute = (name: string, value: string): void =>
    onChange({ attributes: { ...design.attributes, [name]: value } });

  return (
    <form onSubmit={(event) => event.preventDefault()}>
      <Card>
        <RadioGroup
          legend="Element"
          name="element"
          options={elementKinds.map((value) => ({
            value,
            label: <span className={styles.kind}>{value}</span>,
          }))}
          value={design.kind}
          onChange={(kind) => onChange({ kind, attributes: {} })}
        />
        <div className={styles.fields}>
          {Object.entries(fields).map(([name, { options }]) =>
            options ? (
              <label key={name}>
                {name}
                <select
                  value={design.attributes[name] ?? ''}
                  onChange={(event) => setAttribute(name, event.target.value)}
                >
                  <option value="">not set</option>
                  {options.map((option) => (
                    <option key={option}>{option}</option>
                  ))}
                </select>
              </label>
            ) : (
              <TextField
                key={name}
                label={name}
                placeholder="not set"
                value={design.attributes[name] ?? ''}
                onChange={(event) => setAttribute(name, event.target.value)}
              />
            ),
          )}
        </div>
        <div className={styles.fields}>
          {Object.entries(colours).map(([name, { label, initial }]) => (
            <label key={name}>
              {label}
              <input
                type="color"
                value={design.colours[name] ?? initial}
                onChange={(event) =>
                  onChange({ colours: { ...design.colours, [name]: event.target.value } })
                }
              />
            </label>
          ))}
        </div>
      </Card>
    </form>
  );
}
