import { Failure, Loaded, useRequest } from '@aerodeck/module-kit/data';
import { Card, EmptyState, FileField, layout, Loading } from '@aerodeck/module-kit/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLicenceSummary } from '../licences/use-licence-summary';
import { readFiles } from './read-files';
import { RequestReview } from './request-review';

export function OfflineActivation(): ReactNode {
  return (
    <Loaded query={useLicenceSummary()} what="your seats">
      {({ products }) =>
        products.some(({ offlineActivation }) => offlineActivation) ? (
          <Upload />
        ) : (
          <EmptyState title="No seats for offline use">
            None of this account’s licences can be activated offline. If your school gave you a
            seat, send the request file to your instructor.
          </EmptyState>
        )
      }
    </Loaded>
  );
}

function Upload(): ReactNode {
  const request = useRequest();
  const preview = useMutation({
    async mutationFn(chosen: File[]) {
      const files = await readFiles(chosen);
      const answer = await request('POST /api/activations/offline/preview', { body: { files } });
      return { files, outcomes: answer.files };
    },
  });
  if (preview.data) return <RequestReview {...preview.data} onClose={preview.reset} />;
  return (
    <Card>
      <h2 className={layout.cardTitle}>For computers with no internet</h2>
      <ol className={layout.bullets}>
        <li>On each computer, enter a seat’s key in the trainer, and save its request file.</li>
        <li>Choose the files here. You see what each will do before anything changes.</li>
        <li>Download the token files, and open each in the trainer on its computer.</li>
      </ol>
      <FileField
        label="Request files"
        multiple
        onChange={({ target }) => {
          const chosen = [...(target.files ?? [])];
          // Otherwise the same files could not be chosen again after a failure.
          target.value = '';
          if (chosen.length > 0) preview.mutate(chosen);
        }}
      />
      {preview.isPending && <Loading />}
      <Failure error={preview.error} />
      <p className={layout.note}>
        Keep the request files. For a lost token, or a new one after a renewal, choose them again:
        that takes no second place.
      </p>
    </Card>
  );
}
