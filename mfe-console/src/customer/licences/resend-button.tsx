import { displayAddress } from '@aerodeck/module-kit/readers';
import { count } from '@aerodeck/module-kit/ui';
import { use, type ReactNode } from 'react';
import { ActionButton } from '../../actions/action-button';
import { ActionDialog } from '../../actions/action-dialog';
import { Tell } from '../outcome';

interface ResendButtonProps {
  label: string;
  /** Names the licence, where it is one. */
  about?: string;
  /** A key, or an address for all of its keys. */
  reference: string;
  to: string;
}

export function ResendButton({ label, about, reference, to }: ResendButtonProps): ReactNode {
  const tell = use(Tell);
  return (
    <ActionButton label={label} about={about}>
      {(close) => (
        <ActionDialog
          title={about ? 'Resend a key' : label}
          confirm="Send mail"
          act={(request, reason) =>
            request('POST /api/admin/licences/resend', { body: { reference, reason } })
          }
          onDone={({ mails }) =>
            tell(
              mails
                .map((mail) => `Sending ${count(mail.keys, 'key')} to ${displayAddress(mail.to)}.`)
                .join(' '),
            )
          }
          onClose={close}
        >
          <p>
            <strong translate="no">{displayAddress(to)}</strong> gets a mail with{' '}
            {about ?? 'every key that they own or hold, except revoked ones'}. No key changes.
          </p>
          <p>
            If that address is wrong, move the order, or have the school reassign a student’s seat.
          </p>
        </ActionDialog>
      )}
    </ActionButton>
  );
}
