import { formatDate } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../components/confirm-dialog';
import layout from '../../components/layout.module.css';
import { useChange } from '../../customer/use-change';
import type { RenewalDialogProps } from './renewal-dialog-props';

export function ResumeDialog({
  subscription,
  licence,
  onChanged,
  onClose,
}: RenewalDialogProps): ReactNode {
  const resume = useChange(
    (request) =>
      request('POST /api/subscriptions/{id}/resume', {
        params: { id: subscription.id },
        body: { licenceIds: licence && [licence.id] },
      }),
    () => {
      onChanged(licence ? 'That licence renews again.' : 'The subscription renews again.');
      onClose();
    },
  );
  const date = subscription.nextPayment?.date ?? subscription.endsAt;
  return (
    <ConfirmDialog
      title={licence ? 'Renew this licence again?' : 'Resume this subscription?'}
      confirm={licence ? 'Resume renewal' : 'Resume subscription'}
      change={resume}
      onConfirm={resume.mutate}
      onClose={onClose}
    >
      {licence && (
        <code translate="no" className={layout.key}>
          {licence.key}
        </code>
      )}
      <p>
        Nothing is charged today. Your card is charged for it again every{' '}
        {subscription.interval === 'annual' ? 'year' : 'month'}
        {date && `, starting on ${formatDate(date)}`}.
      </p>
    </ConfirmDialog>
  );
}
