import type { CardUpdate } from '@aerodeck/module-kit/domain';
import { useHost } from '@aerodeck/module-kit';
import { Failure, useRequest } from '@aerodeck/module-kit/data';
import { Button, Dialog } from '@aerodeck/module-kit/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';

interface UpdateCardButtonProps {
  subscriptionId: string;
  overdue: boolean;
}

export function UpdateCardButton({
  subscriptionId: id,
  overdue,
}: UpdateCardButtonProps): ReactNode {
  const host = useHost();
  const request = useRequest();
  const update = useMutation({
    mutationFn: () => request('POST /api/subscriptions/{id}/card-update', { params: { id } }),
  });
  const openCheckout = ({ transactionId }: CardUpdate): void =>
    host.navigate(`/pay?${new URLSearchParams({ _ptxn: transactionId, next: '/subscriptions' })}`);

  return (
    <>
      <Button
        variant={overdue ? 'primary' : 'secondary'}
        size="small"
        busy={update.isPending}
        onClick={() => update.mutate(undefined, { onSuccess: openCheckout })}
      >
        {overdue ? 'Update card and pay' : 'Update card'}
      </Button>
      {update.error && (
        <Dialog title="The card cannot be updated now" onClose={update.reset}>
          <Failure error={update.error} />
        </Dialog>
      )}
    </>
  );
}
