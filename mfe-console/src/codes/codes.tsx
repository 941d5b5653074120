import { Loaded, useRequest } from '@aerodeck/module-kit/data';
import { Button, EmptyState } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Outcome } from '../actions/outcome';
import { usePageAction } from '../actions/use-page-action';
import { ConsolePage } from '../frame/console-page';
import { CodeTable } from './code-table';
import { CreateCodeDialog } from './create-code-dialog';
import { EndCodeDialog } from './end-code-dialog';

export default function Codes(): ReactNode {
  const request = useRequest();
  const list = useQuery({ queryKey: ['codes'], queryFn: () => request('GET /api/admin/codes') });
  const { action, outcome, open, ends } = usePageAction<'create' | { end: string }>();
  return (
    <ConsolePage
      title="Codes"
      lead="Discounts that a buyer types, or brings in a link."
      actions={
        <Button size="small" aria-haspopup="dialog" onClick={() => open('create')}>
          Create a code
        </Button>
      }
    >
      <Outcome text={outcome} />
      <Loaded query={list} what="the codes">
        {({ codes }) =>
          codes.length === 0 ? (
            <EmptyState title="No codes yet">
              A code takes a percentage or an amount off all or some products.
            </EmptyState>
          ) : (
            <CodeTable codes={codes} onEnd={(end) => open({ end })} />
          )
        }
      </Loaded>
      {action === 'create' ? (
        <CreateCodeDialog {...ends} />
      ) : (
        action && <EndCodeDialog code={action.end} {...ends} />
      )}
    </ConsolePage>
  );
}
