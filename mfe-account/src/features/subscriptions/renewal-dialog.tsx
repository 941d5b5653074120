import { ConfirmDialog, Loaded, useChange, useRequest } from '@aerodeck/module-kit/data';
import type { Licence, Subscription } from '@aerodeck/module-kit/domain';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ResumeConsequence, StopConsequence } from './renewal-consequence';

const wordings = {
  stop: {
    licence: {
      title: 'Stop renewing this licence?',
      confirm: 'Stop renewal',
      outcome: 'That licence will not renew.',
      already: 'This licence is stopped already.',
    },
    subscription: {
      title: 'Cancel this subscription?',
      confirm: 'Cancel subscription',
      outcome: 'The subscription is cancelled.',
      already: 'This subscription is cancelled already.',
    },
  },
  resume: {
    licence: {
      title: 'Renew this licence again?',
      confirm: 'Resume renewal',
      outcome: 'That licence renews again.',
      already: 'This licence renews already.',
    },
    subscription: {
      title: 'Resume this subscription?',
      confirm: 'Resume subscription',
      outcome: 'The subscription renews again.',
      already: 'This subscription renews already.',
    },
  },
};

interface RenewalDialogProps {
  action: 'stop' | 'resume';
  subscription: Subscription;
  /** Left out for the whole subscription. */
  licence?: Licence;
  onChanged(outcome: string): void;
  onClose(): void;
}

/** Stops or resumes a renewal, as the server's preview shows it. A refusal brings a new preview. */
export function RenewalDialog(props: RenewalDialogProps): ReactNode {
  const { action, subscription, licence, onChanged, onClose } = props;
  const { title, confirm, outcome, already } =
    wordings[action][licence ? 'licence' : 'subscription'];
  const [params, licenceIds] = [{ id: subscription.id }, licence && [licence.id]];
  const request = useRequest();
  const change = useChange(
    (send, fingerprint: string) =>
      action === 'stop'
        ? send('POST /api/subscriptions/{id}/stop', { params, body: { licenceIds, fingerprint } })
        : send('POST /api/subscriptions/{id}/resume', {
            params,
            body: { licenceIds, fingerprint },
          }),
    () => {
      onChanged(outcome);
      onClose();
    },
  );
  const preview = useQuery({
    queryKey: ['renewal-preview', params, action, licenceIds],
    queryFn: ({ signal }) =>
      request('POST /api/subscriptions/{id}/renewal-preview', {
        params,
        body: { action, licenceIds },
        signal,
      }),
    enabled: !change.isPending,
    // What has been read must not change unannounced.
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
    gcTime: 0,
  });
  const shown = preview.isSuccess ? preview.data : undefined;
  const Consequence = action === 'stop' ? StopConsequence : ResumeConsequence;

  return (
    <ConfirmDialog
      title={title}
      confirm={confirm}
      variant={action === 'stop' ? 'danger' : 'primary'}
      ready={shown?.unchanged === false && !preview.isFetching}
      change={{ isPending: change.isPending, error: preview.error ? null : change.error }}
      onConfirm={() => shown && change.mutate(shown.fingerprint)}
      onClose={onClose}
    >
      <Loaded query={{ ...preview, data: shown }} what="what this changes">
        {(data) =>
          data.unchanged ? (
            <p>{already}</p>
          ) : (
            <Consequence preview={data} subscription={subscription} />
          )
        }
      </Loaded>
    </ConfirmDialog>
  );
}
