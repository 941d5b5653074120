import { Failure, useRequest } from '@aerodeck/module-kit/data';
import { Button, ExternalLink, layout } from '@aerodeck/module-kit/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';

export function OpenInvoice({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const request = useRequest();
  // The link lasts an hour, so each click asks for a new one.
  const link = useMutation({
    mutationFn: () => request('GET /api/invoices/{id}', { params: { id } }),
    onSuccess: ({ url }) => void window.open(url, '_blank', 'noopener'),
  });
  return (
    <>
      <Button variant="secondary" size="small" busy={link.isPending} onClick={() => link.mutate()}>
        {children}
      </Button>
      {link.data && (
        <p role="status" className={layout.note}>
          If no tab opened, <ExternalLink href={link.data.url}>open the invoice</ExternalLink>.
        </p>
      )}
      <Failure error={link.error} />
    </>
  );
}
