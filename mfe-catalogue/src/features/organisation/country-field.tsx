import { Field, layout, Select } from '@aerodeck/module-kit/ui';
import { useState, type ComponentProps, type ReactNode } from 'react';
import styles from './organisation.module.css';

const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** The browser has names for these too. */
const noCountries = /AC|CP|CQ|DG|EA|EU|EZ|IC|QO|TA|UN|XA|XB|ZZ/;

function listCountries(): [code: string, name: string][] {
  const names = new Intl.DisplayNames('en-GB', { type: 'region', fallback: 'none' });
  return letters
    .flatMap((first) => letters.map((second) => first + second))
    .filter((code) => !noCountries.test(code) && new Intl.Locale(`en-${code}`).region === code)
    .map((code): [string, string] => [code, names.of(code) ?? ''])
    .filter(([, name]) => name)
    .sort(([, one], [, other]) => one.localeCompare(other, 'en'));
}

type CountryFieldProps = ComponentProps<typeof Select> & { error: string | undefined };

export function CountryField({ error, ...select }: CountryFieldProps): ReactNode {
  const [countries] = useState(listCountries);
  return (
    <div className={layout.tight}>
      <Field label="Country">
        <Select {...select} required autoComplete="country" aria-invalid={error ? true : undefined}>
          <option value="">Choose…</option>
          {countries.map(([code, name]) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </Select>
      </Field>
      {error && (
        <p role="alert" className={styles.error}>
          {error}
        </p>
      )}
    </div>
  );
}
