import { ConfirmDialog, useChange } from '@aerodeck/module-kit/data';
import type { Licence } from '@aerodeck/module-kit/domain';
import { addressAdvice, addressInput, readAddress } from '@aerodeck/module-kit/readers';
import { layout, TextField } from '@aerodeck/module-kit/ui';
import { useRef, useState, type ReactNode } from 'react';

interface OfferTransferDialogProps {
  licence: Licence;
  onClose(): void;
}

export function OfferTransferDialog({ licence, onClose }: OfferTransferDialogProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState('');
  const [invalid, setInvalid] = useState(false);
  const offer = useChange(
    (request, email: string) =>
      request('POST /api/transfers', { body: { licenceId: licence.id, key: licence.key, email } }),
    onClose,
  );
  return (
    <ConfirmDialog
      title="Transfer this licence"
      confirm="Send offer"
      change={offer}
      onConfirm={() => form.current?.requestSubmit()}
      onClose={onClose}
    >
      <div>
        <p>{licence.title}</p>
        <code translate="no" className={layout.key}>
          {licence.key}
        </code>
      </div>
      <form
        ref={form}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          const email = readAddress(typed);
          setInvalid(!email);
          if (email && !offer.isPending) offer.mutate(email);
        }}
      >
        <TextField
          label="Recipient’s e-mail address"
          hint="They have 14 days to accept, and you can withdraw the offer until they do."
          {...addressInput}
          autoComplete="off"
          required
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setInvalid(false);
          }}
          error={invalid && addressAdvice}
        />
      </form>
      <p>Once they accept, it cannot be undone:</p>
      <ul className={layout.bullets}>
        <li>Your key stops working, and its devices are cleared.</li>
        <li>Its add-ons and the support that you have paid for go with it.</li>
        {licence.renews && <li>You stop paying for its support.</li>}
      </ul>
    </ConfirmDialog>
  );
}
