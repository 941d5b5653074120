import { formatPrice } from '@aerodeck/module-kit/domain';
import { formatDate, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../components/confirm-dialog';
import layout from '../../components/layout.module.css';
import { useChange } from '../../customer/use-change';
import type { RenewalDialogProps } from './renewal-dialog-props';
import { useSeatPreview } from './use-seat-preview';

export function StopDialog({
  subscription,
  licence,
  onChanged,
  onClose,
}: RenewalDialogProps): ReactNode {
  const stop = useChange(
    (request) =>
      request('POST /api/subscriptions/{id}/stop', {
        params: { id: subscription.id },
        body: { licenceIds: licence && [licence.id] },
      }),
    () => {
      onChanged(licence ? 'That licence will not renew.' : 'The subscription is cancelled.');
      onClose();
    },
  );
  const items = subscription.items.filter(({ product }) => !licence || product === licence.product);
  const running = subscription.status === 'active';
  const end = licence?.paidUntil ?? (running ? subscription.nextPayment?.date : undefined);
  const when = end ? `on ${formatDate(end)}` : 'as soon as the paid period is over';

  // One seat fewer can put the others into a dearer tier.
  const seats = licence && items.find(({ kind, quantity }) => kind === 'trainer' && quantity > 1);
  const preview = useSeatPreview(
    subscription.id,
    seats && stop.isIdle
      ? { product: seats.product, seats: seats.quantity - 1, removeLicenceIds: [licence.id] }
      : undefined,
  );

  return (
    <ConfirmDialog
      title={licence ? 'Stop renewing this licence?' : 'Cancel this subscription?'}
      confirm={licence ? 'Stop renewal' : 'Cancel subscription'}
      variant="danger"
      ready={!preview.isLoading}
      change={{ isPending: stop.isPending, error: stop.error ?? preview.error }}
      onConfirm={stop.mutate}
      onClose={onClose}
    >
      {subscription.status === 'past-due' && (
        <Notice tone="warning">
          Its payment is overdue, so it ends at once. This cannot be undone.
        </Notice>
      )}
      {licence && (
        <code translate="no" className={layout.key}>
          {licence.key}
        </code>
      )}
      {items.some(({ kind }) => kind === 'suite') && (
        <p>
          Support and updates end {when}. Your Suite keeps working. To get updates again later, you
          pay a catch-up for each month in between.
        </p>
      )}
      {items.some(({ kind }) => kind === 'trainer') && (
        <p>
          {licence ? 'The seat stops' : 'The trainer seats stop'} working {when}.
        </p>
      )}
      {seats && preview.data && preview.data.unitAmount > seats.unitAmount && (
        <Notice tone="warning">
          With one seat fewer, each of the others renews at {formatPrice(preview.data.unitAmount)}{' '}
          instead of {formatPrice(seats.unitAmount)}.
        </Notice>
      )}
      <p>Nothing is refunded.{running && ' You can undo this until then.'}</p>
    </ConfirmDialog>
  );
}
