import { Loaded, useRequest } from '@aerodeck/module-kit/data';
import { EmptyState } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ActionButton } from '../actions/action-button';
import { Outcome } from '../actions/outcome';
import { usePageAction } from '../actions/use-page-action';
import { ConsolePage } from '../frame/console-page';
import { CreateTokenDialog } from './create-token-dialog';
import { RevokeTokenDialog } from './revoke-token-dialog';
import { TokenTable, type Token } from './token-table';

export default function Tokens(): ReactNode {
  const request = useRequest();
  const list = useQuery({ queryKey: ['tokens'], queryFn: () => request('GET /api/admin/tokens') });
  const { action, outcome, open, ends } = usePageAction<Token>();
  return (
    <ConsolePage
      title="Tokens"
      lead="For programs, and for teams that release a module."
      actions={
        <ActionButton label="Create a token" variant="primary">
          {(close) => <CreateTokenDialog onClose={close} />}
        </ActionButton>
      }
    >
      <Outcome text={outcome} />
      <Loaded query={list} what="the tokens">
        {({ tokens }) =>
          tokens.length === 0 ? (
            <EmptyState title="No tokens yet">
              Give each program its own, so that the audit log names it.
            </EmptyState>
          ) : (
            <TokenTable tokens={tokens} onRevoke={open} />
          )
        }
      </Loaded>
      {action && <RevokeTokenDialog token={action} {...ends} />}
    </ConsolePage>
  );
}
