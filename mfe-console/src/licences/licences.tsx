import { DownloadButton } from '@aerodeck/module-kit/data';
import type { ReactNode } from 'react';
import { ActionButton } from '../actions/action-button';
import { ConsolePage } from '../frame/console-page';
import { Section } from '../frame/section';
import { ImportFile } from './import-file';
import { IssueDialog } from './issue-dialog';
import { columns } from './reading-fields';

export default function Licences(): ReactNode {
  return (
    <ConsolePage title="Licences" lead="To change a licence, find its customer.">
      <Section
        title="Issue"
        lead="Give licences without a payment: for a review, a prize or a bank transfer."
        actions={
          <ActionButton label="Issue licences">
            {(close) => <IssueDialog onClose={close} />}
          </ActionButton>
        }
      />
      <Section
        title="Export"
        lead="Every licence, with its key and owner. The CSV imports again."
        actions={(['csv', 'json'] as const).map((format) => (
          <DownloadButton
            key={format}
            format={format.toUpperCase()}
            of="all licences"
            fileName={`licences.${format}`}
            load={(request) =>
              request('GET /api/admin/licences/export', {
                query: { format },
                as: 'blob',
                timeoutMs: 600_000,
              }) as Promise<Blob>
            }
          />
        ))}
      />
      <Section
        title="Import"
        lead={`Bring in the licences of another system. The file needs the columns ${columns.required.join(', ')}. You see what it would do before anything is saved.`}
      >
        <ImportFile />
      </Section>
    </ConsolePage>
  );
}
