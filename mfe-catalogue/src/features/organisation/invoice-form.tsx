import type { InvoiceRequest } from '@aerodeck/module-kit/domain';
import { addressAdvice, addressInput, readAddress } from '@aerodeck/module-kit/readers';
import { Button, layout, Notice, TextField } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { CountryField } from './country-field';
import styles from './organisation.module.css';
import { useForm } from './use-form';

interface InvoiceFormProps {
  suggested: Partial<InvoiceRequest>;
  /** What the buyer agrees to, above the button. */
  children: ReactNode;
  onOrder(invoice: InvoiceRequest): Promise<void>;
}

const noAddress = { line1: '', city: '', region: '', postalCode: '', country: '' };

export function InvoiceForm({ suggested, children, onOrder }: InvoiceFormProps): ReactNode {
  const { company = '', address = noAddress, taxNumber = '', purchaseOrder = '' } = suggested;
  const { field, props, busy, refusal } = useForm(
    { company, ...address, taxNumber, purchaseOrder, financeEmail: '' },
    (values) => ({
      company: !values.company && 'Enter the name that the invoice should have.',
      line1: !values.line1 && 'Enter the street and number.',
      postalCode: !values.postalCode && 'Enter the postal code.',
      city: !values.city && 'Enter the town or city.',
      region: !values.region && 'Enter the region, or the town again.',
      country: !values.country && 'Choose the country.',
      financeEmail: values.financeEmail && !readAddress(values.financeEmail) && addressAdvice,
    }),
    ({ company, taxNumber, purchaseOrder, financeEmail, ...address }) =>
      onOrder({
        ...{ company, address },
        taxNumber: taxNumber || undefined,
        purchaseOrder: purchaseOrder || undefined,
        financeEmail: readAddress(financeEmail) || undefined,
      }),
  );
  const needed = { required: true, maxLength: 200 };
  return (
    <form {...props} aria-label="Invoice details" className={layout.stack}>
      <TextField
        label="Organisation"
        autoComplete="organization"
        {...needed}
        {...field('company')}
      />
      <TextField
        label="Street and number"
        autoComplete="address-line1"
        {...needed}
        {...field('line1')}
      />
      <div className={styles.pair}>
        <TextField
          label="Postal code"
          autoComplete="postal-code"
          {...needed}
          {...field('postalCode')}
        />
        <TextField
          label="Town or city"
          autoComplete="address-level2"
          {...needed}
          {...field('city')}
        />
      </div>
      <div className={styles.pair}>
        <TextField
          label="Region or state"
          autoComplete="address-level1"
          {...needed}
          {...field('region')}
        />
        <CountryField {...field('country')} />
      </div>
      <div className={styles.pair}>
        <TextField label="VAT number (optional)" maxLength={30} {...field('taxNumber')} />
        <TextField
          label="Purchase order number (optional)"
          maxLength={100}
          {...field('purchaseOrder')}
        />
      </div>
      <TextField
        label="Finance e-mail address (optional)"
        hint="Gets a copy of each invoice, and never a key."
        {...addressInput}
        {...field('financeEmail')}
      />
      {children}
      {refusal && (
        <Notice tone="danger" title="Your order could not be placed">
          {refusal}
        </Notice>
      )}
      <Button type="submit" size="large" busy={busy}>
        Order and get the invoice
      </Button>
    </form>
  );
}
