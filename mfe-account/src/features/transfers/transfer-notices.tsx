import type { Transfer } from '@aerodeck/module-kit/domain';
import { addOnTitles } from '@aerodeck/module-kit/checkout';
import { useCatalogue } from '@aerodeck/module-kit';
import { Failure, useRequest } from '@aerodeck/module-kit/data';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { Button, formatDate, layout, Notice } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { AnswerTransferDialog, type Answer } from './answer-transfer-dialog';

export function TransferNotices(): ReactNode {
  const request = useRequest();
  const catalogue = useCatalogue();
  const { data, error, refetch } = useQuery({
    queryKey: ['transfers'],
    queryFn: ({ signal }) => request('GET /api/transfers', { signal }),
  });
  // Held here, so that the dialog can explain a refusal after its offer has left the list.
  const [asked, ask] = useState<{ transfer: Transfer; answer: Answer; otherSide: string }>();
  const [outcome, setOutcome] = useState<string>();

  const button = (answer: Answer, transfer: Transfer, otherSide: string): ReactNode => (
    <Button
      variant={answer === 'Accept' ? 'primary' : 'secondary'}
      size="small"
      onClick={() => ask({ transfer, answer, otherSide })}
    >
      {answer}
    </Button>
  );
  const goods = (offer: Transfer): string =>
    [offer.title, addOnTitles(catalogue, offer)].filter(Boolean).join(' with the ');

  return (
    <>
      <Failure error={error} title="We could not load your transfers" onRetry={refetch} />
      {outcome && <Notice tone="success">{outcome}</Notice>}
      {data?.incoming.map((offer) => (
        <Notice
          key={offer.id}
          title="A licence is offered to you"
          action={
            <div className={layout.actions}>
              {button('Accept', offer, offer.from)}
              {button('Decline', offer, offer.from)}
            </div>
          }
        >
          <span translate="no">{displayAddress(offer.from)}</span> offers you their {goods(offer)}.
          The offer ends on {formatDate(offer.expiresAt)}.
        </Notice>
      ))}
      {data?.outgoing.map((offer) => (
        <Notice
          key={offer.id}
          tone="neutral"
          title="Waiting for an answer"
          action={button('Withdraw', offer, offer.to)}
        >
          You offered your {goods(offer)} to <span translate="no">{displayAddress(offer.to)}</span>,
          who has until {formatDate(offer.expiresAt)} to accept.
        </Notice>
      ))}
      {asked && (
        <AnswerTransferDialog {...asked} onChanged={setOutcome} onClose={() => ask(undefined)} />
      )}
    </>
  );
}
