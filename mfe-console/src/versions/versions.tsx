import { Loaded, useRequest } from '@aerodeck/module-kit/data';
import { Button, EmptyState } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ActionDialog } from '../actions/action-dialog';
import { Outcome } from '../actions/outcome';
import { usePageAction } from '../actions/use-page-action';
import { ConsolePage } from '../frame/console-page';
import { UploadDialog } from './upload-dialog';
import { titlesOf, type Version } from './version';
import { VersionTable } from './version-table';

export default function Versions(): ReactNode {
  const request = useRequest();
  const list = useQuery({
    queryKey: ['versions'],
    queryFn: () => request('GET /api/admin/versions'),
  });
  const programs = list.data?.programs ?? [];
  const { action, outcome, open, ends } = usePageAction<Version | 'upload'>();
  return (
    <ConsolePage
      title="Versions"
      lead="The builds of your software. A licence gets those released while it had updates."
      actions={
        <Button
          size="small"
          aria-haspopup="dialog"
          disabled={!list.data}
          onClick={() => open('upload')}
        >
          Upload a version
        </Button>
      }
    >
      <Outcome text={outcome} />
      <Loaded query={list} what="the versions">
        {({ versions }) =>
          versions.length === 0 ? (
            <EmptyState title="No versions yet">
              Until a product has one, its customers get the catalogue’s download link.
            </EmptyState>
          ) : (
            <VersionTable versions={versions} programs={programs} onWithdraw={open} />
          )
        }
      </Loaded>
      {action === 'upload' && <UploadDialog programs={programs} {...ends} />}
      {typeof action === 'object' && (
        <ActionDialog
          title={`Withdraw ${action.name}`}
          confirm="Withdraw version"
          variant="danger"
          act={(request, reason) =>
            request('POST /api/admin/versions/{id}/withdraw', {
              params: { id: action.id },
              body: { reason },
            })
          }
          onDone={() => ends.onDone(`Version ${action.name} is withdrawn.`)}
          onClose={ends.onClose}
        >
          <p>It is no longer offered for {titlesOf(action, programs).join('; ')}.</p>
          <p>
            Its file is deleted and its links stop working. Installed copies go on running. A
            product with no version left gets the catalogue’s link again.
          </p>
        </ActionDialog>
      )}
    </ConsolePage>
  );
}
