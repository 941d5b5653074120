import { ConfirmDialog, useChange } from '@aerodeck/module-kit/data';
import type { IssuedInvoice } from '@aerodeck/module-kit/domain';
import { Button, invoiceName, TextField, VisuallyHidden } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';

export function CorrectButton({ invoice }: { invoice: IssuedInvoice }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {invoice.canCorrect && (
        <Button variant="secondary" size="small" onClick={() => setOpen(true)}>
          Correct details<VisuallyHidden> of {invoiceName(invoice)}</VisuallyHidden>
        </Button>
      )}
      {isOpen && invoice.to && (
        <CorrectDialog id={invoice.id} to={invoice.to} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

interface CorrectDialogProps {
  id: string;
  to: NonNullable<IssuedInvoice['to']>;
  onClose(): void;
}

const labels = {
  company: 'Organisation',
  line1: 'Street and number',
  city: 'Town or city',
  region: 'Region or state',
  taxNumber: 'VAT number',
};
type Name = keyof typeof labels;
const names = Object.keys(labels) as Name[];

function CorrectDialog({ id, to, onClose }: CorrectDialogProps): ReactNode {
  const before = { company: to.company, ...to.address, taxNumber: to.taxNumber ?? '' };
  const [values, setValues] = useState<Record<Name, string>>(before);
  const { company, taxNumber, line1, city, region } = values;
  const body = { company, taxNumber, address: { line1, city, region } };
  const change = useChange(
    (request) => request('POST /api/invoices/{id}/correct', { params: { id }, body }),
    onClose,
  );
  const isMissing = (name: Name): boolean => before[name] !== '' && values[name].trim() === '';
  return (
    <ConfirmDialog
      title="Correct the invoice"
      confirm="Correct invoice"
      ready={!names.some(isMissing) && names.some((name) => values[name].trim() !== before[name])}
      change={change}
      onConfirm={change.mutate}
      onClose={onClose}
    >
      <p>
        You can do this once for each invoice, and later ones get the same details. For another
        country, postal code or purchase order number, cancel an unpaid invoice and order again.
      </p>
      {names.map((name) => (
        <TextField
          key={name}
          label={labels[name]}
          maxLength={name === 'taxNumber' ? 30 : 200}
          value={values[name]}
          error={isMissing(name) && 'This cannot be left empty.'}
          onChange={({ target }) => setValues({ ...values, [name]: target.value })}
        />
      ))}
    </ConfirmDialog>
  );
}
