import { ConfirmDialog, Loaded, useChange, useRequest } from '@aerodeck/module-kit/data';
import { formatPrice, type AnnualRequest, type Subscription } from '@aerodeck/module-kit/domain';
import { Button, Dialog } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { AnnualConsequence } from './annual-consequence';
import { countLicences } from './describe-subscription';
import { KeyEndings } from './key-endings';

interface AnnualDialogProps {
  subscription: Subscription;
  onChanged(outcome: string): void;
  onClose(): void;
}

const title = 'Switch to annual billing';
const done = 'This subscription is now billed once a year.';

export function AnnualDialog({ subscription, onChanged, onClose }: AnnualDialogProps): ReactNode {
  const request = useRequest();
  const params = { id: subscription.id };
  const isMonthly = subscription.interval === 'monthly';
  const change = useChange(
    (request, body: AnnualRequest) =>
      request('POST /api/subscriptions/{id}/annual', { params, body }),
    ({ status }) => {
      onChanged(
        status === 'done' ? done : 'Your payment is being confirmed. We will write to you.',
      );
      onClose();
    },
  );
  const preview = useQuery({
    queryKey: ['annual-preview', params.id],
    queryFn: ({ signal }) =>
      request('POST /api/subscriptions/{id}/annual-preview', { params, signal }),
    // The price changes under the reader's eyes only after a refusal, which says so.
    enabled: isMonthly && !change.isPending,
    staleTime: Infinity,
    gcTime: 0,
  });
  const shown = preview.isError ? undefined : preview.data;

  // Another tab has made the switch, or this one has and its reply was lost.
  if (!isMonthly && !change.isPending) {
    return (
      <Dialog title={title} actions={<Button onClick={onClose}>Close</Button>} onClose={onClose}>
        <p>{done}</p>
      </Dialog>
    );
  }
  return (
    <ConfirmDialog
      title={title}
      confirm={shown ? `Pay ${formatPrice(shown.dueNowWithTax)}` : 'Switch to annual'}
      ready={preview.isSuccess && !preview.isFetching}
      change={change}
      onConfirm={() =>
        shown && change.mutate({ fingerprint: shown.fingerprint, dueAtMost: shown.dueAtMost })
      }
      onClose={onClose}
    >
      <KeyEndings
        endings={subscription.items.flatMap(({ keyEndings }) => keyEndings)}
        of={countLicences(subscription)}
      />
      <Loaded query={{ ...preview, data: shown }} what="the price">
        {(data) => <AnnualConsequence preview={data} />}
      </Loaded>
    </ConfirmDialog>
  );
}
