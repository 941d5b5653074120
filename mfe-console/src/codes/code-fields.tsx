import { useCatalogue } from '@aerodeck/module-kit';
import { useRequest } from '@aerodeck/module-kit/data';
import { CheckboxGroup, Notice, RadioGroup, SelectField, TextField } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import styles from './codes.module.css';
import type { Draft, Faults } from './draft';

interface CodeFieldsProps {
  draft: Draft;
  faults: Faults;
  onChange(change: Partial<Draft>): void;
}

const kinds = [
  { value: 'percent', label: 'A percentage' },
  { value: 'amount', label: 'An amount' },
] as const;

const scopes = [
  { value: 'all', label: 'All products' },
  { value: 'some', label: 'Some products' },
] as const;

export function CodeFields({ draft, faults, onChange }: CodeFieldsProps): ReactNode {
  const request = useRequest();
  const products = useCatalogue()?.products ?? [];
  const { data, error } = useQuery({
    queryKey: ['partners'],
    queryFn: () => request('GET /api/admin/partners'),
  });
  const field = (
    name: 'code' | 'size' | 'firstDay' | 'lastDay' | 'useLimit',
  ): Partial<ComponentProps<typeof TextField>> => ({
    name,
    autoComplete: 'off',
    value: draft[name],
    error: faults[name],
    onChange: ({ target }) => onChange({ [name]: target.value }),
  });
  return (
    <>
      <TextField
        {...field('code')}
        label="Code"
        required
        autoCapitalize="characters"
        spellCheck={false}
        hint="Buyers type it in any letter case. Make a private one hard to guess."
      />
      <RadioGroup<Draft['kind']>
        legend="It takes off"
        name="kind"
        options={kinds}
        value={draft.kind}
        onChange={(kind) => onChange({ kind })}
      />
      <TextField
        {...field('size')}
        label={draft.kind === 'percent' ? 'Per cent' : 'Euros, before VAT'}
        required
        inputMode="decimal"
      />
      <RadioGroup
        legend="It is for"
        name="scope"
        options={scopes}
        value={draft.products ? 'some' : 'all'}
        onChange={(scope) => onChange({ products: scope === 'some' ? [] : undefined })}
      />
      {draft.products && (
        <div className={styles.products}>
          <CheckboxGroup
            legend="Products"
            name="products"
            options={products.map(({ key, title }) => ({ value: key, label: title }))}
            values={draft.products}
            onChange={(chosen) => onChange({ products: chosen })}
          />
        </div>
      )}
      {faults.products && <Notice tone="danger">{faults.products}</Notice>}
      <div className={styles.pair}>
        <TextField
          {...field('firstDay')}
          label="First day"
          type="date"
          max="9999-12-31"
          hint="In UTC. Optional."
        />
        <TextField
          {...field('lastDay')}
          label="Last day"
          type="date"
          max="9999-12-31"
          hint="In UTC. Optional."
        />
        <TextField
          {...field('useLimit')}
          label="Limit"
          inputMode="numeric"
          hint="How many carts. Optional."
        />
        <SelectField
          label="Partner"
          all={error ? 'None (they did not load)' : 'None'}
          options={data?.partners.map(({ code, name }) => [code, `${name} (${code})`]) ?? []}
          value={draft.partner}
          onChange={(partner) => onChange({ partner })}
        />
      </div>
    </>
  );
}
