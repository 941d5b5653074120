import { Loaded, type SignedRequest } from '@aerodeck/module-kit/data';
import { ApiError } from '@aerodeck/module-kit/request';
import {
  Button,
  Dialog,
  formatAmount,
  formatDate,
  layout,
  Notice,
  useSettled,
} from '@aerodeck/module-kit/ui';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { ActionDialog } from '../actions/action-dialog';
import { ChooseParts, readParts, type Typed } from './choose-parts';
import { Consequence } from './consequence';
import { Outcome } from './outcome';
import { useRefundPreview, type Preview } from './use-refund-preview';

const title = 'Refund this payment';
const alreadySent =
  'Your first try probably went through, so this one was not sent to Paddle. Check the timeline before you refund any more.';

const sumOf = ({ lines }: Preview, name: 'paid' | 'left'): number =>
  lines.reduce((sum, line) => sum + line[name], 0);

function describePayment(payment: Preview): string {
  const { invoiceNumber, paidAt, currency } = payment;
  const [paid, left] = [sumOf(payment, 'paid'), sumOf(payment, 'left')];
  return [
    invoiceNumber && `Invoice ${invoiceNumber}`,
    `${formatAmount(paid, currency)} paid on ${formatDate(paidAt)}`,
    left < paid && `${formatAmount(paid - left, currency)} has gone back`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function RefundDialog(props: { paymentId: string; onClose(): void }): ReactNode {
  const { paymentId: id, onClose } = props;
  const [typed, setTyped] = useState<Typed>();
  // From then on the choice stays, so that trying again can only repeat the same request.
  const [mayBeSent, setMayBeSent] = useState(false);
  const whole = useRefundPreview(id);
  const payment = whole.data;
  const lines = payment && typed && readParts(payment, typed);
  const asked = JSON.stringify(lines ?? null);
  const hasSettled = useSettled(asked) === asked;
  const part = useRefundPreview(id, lines, lines !== undefined && hasSettled);
  const chosen = typed ? part : whole;
  // A part's preview is newer than the dialog, so its fingerprint misses a refund made in between.
  const isOvertaken = payment && chosen.data && sumOf(chosen.data, 'left') < sumOf(payment, 'left');
  const shown = isOvertaken ? undefined : chosen.data;

  async function refund(
    request: SignedRequest,
    reason: string,
  ): Promise<ComponentProps<typeof Outcome>> {
    setMayBeSent(true);
    try {
      const body = { lines, reason, fingerprint: shown?.fingerprint ?? '' };
      return await request('POST /api/admin/payments/{id}/refund', { params: { id }, body });
    } catch (error) {
      const isRefusal = error instanceof ApiError && error.status >= 400 && error.status < 500;
      if (!isRefusal) throw error;
      setMayBeSent(mayBeSent);
      // The server says that nothing was changed, which would invite a second refund.
      const isRepeat = mayBeSent && error.code === 'out-of-date';
      throw isRepeat ? new ApiError(error.status, alreadySent, error.code) : error;
    }
  }

  if (payment?.obstacle) {
    const back = <Button onClick={onClose}>Back to the page</Button>;
    return (
      <Dialog title={title} actions={back} onClose={onClose}>
        <p className={layout.note}>{describePayment(payment)}</p>
        <Consequence preview={payment} />
      </Dialog>
    );
  }
  const sum = shown?.consequence && formatAmount(shown.consequence.amount, shown.currency);
  return (
    <ActionDialog
      title={title}
      confirm={sum ? `Refund ${sum}` : 'Refund'}
      variant="danger"
      ready={Boolean(sum)}
      act={refund}
      result={(outcome) => <Outcome {...outcome} />}
      onClose={onClose}
    >
      {payment && (
        <>
          <p className={layout.note}>{describePayment(payment)}</p>
          <ChooseParts payment={payment} typed={typed} disabled={mayBeSent} onChange={setTyped} />
        </>
      )}
      <div aria-live="polite">
        {isOvertaken ? (
          <Notice tone="warning" title="This payment has just had another refund">
            Go back, and look at it again.
          </Notice>
        ) : typed && !lines ? (
          <p className={layout.note}>Choose lines and amounts to see what the refund would do.</p>
        ) : (
          <Loaded query={chosen} what="what the refund would do">
            {(preview) => <Consequence preview={preview} />}
          </Loaded>
        )}
      </div>
    </ActionDialog>
  );
}
