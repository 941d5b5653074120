import { ConfirmDialog, useChange } from '@aerodeck/module-kit/data';
import { Button, TextField } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';

interface PurchaseOrderButtonProps {
  subscriptionId: string;
  current: string | null;
}

export function PurchaseOrderButton({
  subscriptionId: id,
  current,
}: PurchaseOrderButtonProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const change = useChange(
    (request, purchaseOrder: string) =>
      request('PUT /api/subscriptions/{id}/purchase-order', {
        params: { id },
        body: { purchaseOrder },
      }),
    () => setTyped(undefined),
  );
  function open(): void {
    change.reset();
    setTyped(current ?? '');
  }
  return (
    <>
      <Button variant="secondary" size="small" onClick={open}>
        Set purchase order
      </Button>
      {typed !== undefined && (
        <ConfirmDialog
          title="Set the purchase order"
          confirm="Save"
          change={change}
          onConfirm={() => change.mutate(typed)}
          onClose={() => setTyped(undefined)}
        >
          <TextField
            label="Purchase order number"
            hint="Printed on this subscription’s next invoices. Those issued already keep theirs."
            maxLength={100}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </ConfirmDialog>
      )}
    </>
  );
}
