import type { Licence } from '@aerodeck/shared-domain';
import { TextField } from '@aerodeck/shared-ui';
import { useRef, useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../components/confirm-dialog';
import layout from '../../components/layout.module.css';
import { useChange } from '../../customer/use-change';

interface OfferTransferDialogProps {
  licence: Licence;
  onClose(): void;
}

export function OfferTransferDialog({ licence, onClose }: OfferTransferDialogProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const [email, setEmail] = useState('');
  const offer = useChange(
    (request) => request('POST /api/transfers', { body: { licenceId: licence.id, email } }),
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
        <code className={layout.key}>{licence.key}</code>
      </div>
      <form
        ref={form}
        onSubmit={(event) => {
          event.preventDefault();
          if (!offer.isPending) offer.mutate();
        }}
      >
        <TextField
          label="Recipient’s e-mail address"
          hint="They have 14 days to accept, and you can withdraw the offer until they do."
          type="email"
          autoComplete="off"
          required
          maxLength={254}
          value={email}
          onChange={({ target }) => setEmail(target.value)}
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
