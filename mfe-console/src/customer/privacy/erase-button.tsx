import { Loaded } from '@aerodeck/module-kit/data';
import type { AnswerOf } from '@aerodeck/module-kit/domain';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { count, layout, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { ActionButton } from '../../actions/action-button';
import { ActionDialog } from '../../actions/action-dialog';
import { usePreview } from '../../actions/use-preview';
import type { Left } from './left-to-do';

type Plan = AnswerOf<'POST /api/admin/customers/erase/preview'>;

interface EraseProps {
  email: string;
  /** Called before the request, because no later one can tell this if the reply is lost. */
  onSend(left: Left): void;
}

export function EraseButton(props: EraseProps): ReactNode {
  return (
    <ActionButton label="Erase" about="this customer">
      {(close) => <EraseDialog {...props} onClose={close} />}
    </ActionButton>
  );
}

function EraseDialog({ email, onSend, onClose }: EraseProps & { onClose(): void }): ReactNode {
  const { query, fingerprint } = usePreview((request) =>
    request('POST /api/admin/customers/erase/preview', { body: { email } }),
  );
  const plan = query.data;
  return (
    <ActionDialog
      title={`Erase ${displayAddress(email)}`}
      confirm="Erase for good"
      variant="danger"
      ready={!!plan && !plan.obstacle}
      act={(request, reason) => {
        if (plan) onSend(plan.left);
        return request('POST /api/admin/customers/erase', {
          body: { email, revokeLicences: true, fingerprint, reason },
        });
      }}
      onDone={({ left }) => onSend(left)}
      onClose={onClose}
    >
      <Loaded query={query} what="the consequence">
        {(shown) => <Consequence {...shown} />}
      </Loaded>
    </ActionDialog>
  );
}

function Consequence({ obstacle, licences, seats, subscriptions, orders }: Plan): ReactNode {
  if (obstacle) {
    return (
      <Notice tone="warning" title="They cannot be erased yet">
        {obstacle}
      </Notice>
    );
  }
  return (
    <ul className={layout.bullets}>
      <li>Their address, mail and sign-in leave the shop. This cannot be undone.</li>
      {licences > 0 && <li>{count(licences, 'licence')} will be revoked, with no refund.</li>}
      {seats > 0 && (
        <li>
          {count(seats, 'seat')} will be released, with new keys. Only a device that was activated
          offline keeps its place.
        </li>
      )}
      {subscriptions > 0 && <li>{count(subscriptions, 'subscription')} will stop.</li>}
      {orders > 0 && <li>{count(orders, 'order')} will stay for the books, without a name.</li>}
      <li>The reason that you give stays in the audit log, so leave their name out of it.</li>
      <li>Afterwards, this page lists what is left to do at Cognito and Paddle.</li>
    </ul>
  );
}
