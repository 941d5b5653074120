import { ConfirmDialog, useChange } from '@aerodeck/module-kit/data';
import type { Subscription } from '@aerodeck/module-kit/domain';
import { addressInput, displayAddress } from '@aerodeck/module-kit/readers';
import { Button, TextField } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';

interface InvoicingProps {
  id: string;
  invoicing: NonNullable<Subscription['invoicing']>;
}

export function InvoicingButton(props: InvoicingProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="small" onClick={() => setOpen(true)}>
        Invoice settings
      </Button>
      {isOpen && <InvoicingDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function InvoicingDialog({
  id,
  invoicing,
  onClose,
}: InvoicingProps & { onClose(): void }): ReactNode {
  const [purchaseOrder, setPurchaseOrder] = useState(invoicing.purchaseOrder ?? '');
  const [financeEmail, setFinanceEmail] = useState(displayAddress(invoicing.financeEmail ?? ''));
  const body = { purchaseOrder, financeEmail: financeEmail.trim() };
  const change = useChange(
    (request) => request('PUT /api/subscriptions/{id}/invoicing', { params: { id }, body }),
    onClose,
  );
  return (
    <ConfirmDialog
      title="Invoice settings"
      confirm="Save"
      change={change}
      onConfirm={change.mutate}
      onClose={onClose}
    >
      <p>These are for this subscription’s next invoices. Those issued already stay as they are.</p>
      <TextField
        label="Purchase order number"
        maxLength={100}
        value={purchaseOrder}
        onChange={({ target }) => setPurchaseOrder(target.value)}
      />
      <TextField
        label="Finance e-mail address"
        hint="Gets a copy of each invoice, and never a key."
        {...addressInput}
        value={financeEmail}
        onChange={({ target }) => setFinanceEmail(target.value)}
      />
    </ConfirmDialog>
  );
}
