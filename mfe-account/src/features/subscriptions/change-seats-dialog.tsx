import { ConfirmDialog, Loaded, useChange } from '@aerodeck/module-kit/data';
import {
  formatPrice,
  limits,
  type SeatChangeRequest,
  type Subscription,
  type SubscriptionItem,
} from '@aerodeck/module-kit/domain';
import { count, layout, QuantityField, useSettled } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { KeyEndings } from './key-endings';
import { SeatConsequence } from './seat-consequence';
import { SeatReduction } from './seat-reduction';
import { useSeatPreview } from './use-seat-preview';

interface ChangeSeatsDialogProps {
  subscription: Subscription;
  item: SubscriptionItem;
  onChanged(outcome: string): void;
  onClose(): void;
}

export function ChangeSeatsDialog({
  subscription,
  item,
  onChanged,
  onClose,
}: ChangeSeatsDialogProps): ReactNode {
  const { product, quantity } = item;
  const [seats, setSeats] = useState(Math.max(1, quantity));
  const settled = useSettled(seats) === seats;
  const changed = seats !== quantity && seats <= limits.quantity;
  const change = useChange(
    (request, body: SeatChangeRequest) =>
      request('PUT /api/subscriptions/{id}/seats', {
        params: { id: subscription.id },
        body,
      }),
    ({ status }) => {
      onChanged(
        status === 'done'
          ? `The subscription now renews ${count(seats, 'seat')}.`
          : subscription.invoicing
            ? 'You get an invoice, and the new keys when it is paid.'
            : 'Your payment is being confirmed. The new keys will follow by e-mail.',
      );
      onClose();
    },
  );
  const wanted = changed && settled ? { product, seats } : undefined;
  const preview = useSeatPreview(subscription.id, wanted, change.isPending || change.isSuccess);
  const shown = preview.data;
  const due = shown?.dueNowWithTax;

  // A choice holds for the preview that it was made in.
  const [choice, choose] = useState<{ fingerprint: string; ids: string[] }>();
  const proposed = shown?.choices.filter(({ stops }) => stops).map((one) => one.licenceId) ?? [];
  const ending = choice && choice.fingerprint === shown?.fingerprint ? choice.ids : proposed;

  function confirm(): void {
    if (!shown) return;
    const { dueNow, fingerprint } = shown;
    const removeLicenceIds = ending.length > 0 ? ending : undefined;
    change.mutate({ product, seats, dueNow, fingerprint, removeLicenceIds });
  }

  return (
    <ConfirmDialog
      title="Change seats"
      confirm={
        due ? `${subscription.invoicing ? 'Order for' : 'Pay'} ${formatPrice(due)}` : 'Change seats'
      }
      ready={preview.isSuccess && ending.length === proposed.length}
      change={change}
      onConfirm={confirm}
      onClose={onClose}
    >
      <div>
        <p>
          {item.title} has {count(quantity, 'seat')} at {formatPrice(item.unitAmount)} each.
        </p>
        <KeyEndings endings={item.keyEndings} of={quantity + item.stopped} />
      </div>
      <QuantityField
        label="Seats"
        value={seats}
        onChange={(value) => change.isPending || setSeats(value)}
      />
      <div aria-live="polite" className={layout.stack}>
        {changed && (
          <Loaded query={preview} what="the price">
            {(data) => (
              <SeatConsequence preview={data} subscription={subscription} product={product} />
            )}
          </Loaded>
        )}
      </div>
      {shown && proposed.length > 0 && (
        <SeatReduction
          key={shown.fingerprint}
          seats={shown.choices}
          chosen={ending}
          needed={proposed.length}
          onChange={(ids) => change.isPending || choose({ fingerprint: shown.fingerprint, ids })}
        />
      )}
    </ConfirmDialog>
  );
}
