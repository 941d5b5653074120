import { encodingOptions, layout, SelectField, TextField } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import styles from './licences.module.css';
import type { Reading } from './send-file';

export const columns = {
  required: ['key', 'email', 'product', 'purchased', 'support_until'],
  optional: ['add_ons', 'status', 'holder', 'holder_name', 'class', 'subscription_id', 'price_id'],
};

const dateOrders = [
  ['dmy', 'Day, month, year'],
  ['mdy', 'Month, day, year'],
  ['ymd', 'Year, month, day'],
] as const;

interface ReadingFieldsProps {
  reading: Reading;
  onChange(reading: Reading): void;
}

export function ReadingFields({ reading, onChange }: ReadingFieldsProps): ReactNode {
  const { encoding, dateOrder, sheet = '', headings } = reading;
  const change = (part: Partial<Reading>): void => onChange({ ...reading, ...part });
  return (
    <details className={styles.reading}>
      <summary>How to read the file</summary>
      <div className={styles.fields}>
        <SelectField
          label="Encoding"
          all="Find it from the file"
          options={encodingOptions}
          value={encoding}
          onChange={(chosen) => change({ encoding: chosen })}
        />
        <SelectField
          label="Order of dates"
          all="Find it from the file"
          options={dateOrders}
          value={dateOrder}
          onChange={(chosen) => change({ dateOrder: chosen })}
        />
        <TextField
          label="Sheet of a workbook"
          value={sheet}
          onChange={({ target }) => change({ sheet: target.value })}
        />
      </div>
      <p className={layout.note}>Give a column’s heading only where the shop does not find it.</p>
      <div className={styles.fields}>
        {[...columns.required, ...columns.optional].map((column) => (
          <TextField
            key={column}
            label={`Heading for ${column}`}
            value={headings[column] ?? ''}
            onChange={({ target }) => change({ headings: { ...headings, [column]: target.value } })}
          />
        ))}
      </div>
    </details>
  );
}
