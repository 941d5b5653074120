import type { ReactNode } from 'react';
import { ActionDialog } from '../actions/action-dialog';
import type { DialogEnds } from '../actions/use-page-action';
import type { Token } from './token-table';

export function RevokeTokenDialog(props: { token: Token } & DialogEnds): ReactNode {
  const { token, onDone, onClose } = props;
  const { name } = token;
  return (
    <ActionDialog
      title={`Revoke ${name}`}
      confirm="Revoke token"
      variant="danger"
      withoutReason
      act={(request) => request('DELETE /api/admin/tokens/{name}', { params: { name } })}
      onDone={() => onDone(`The token ${name} is revoked.`)}
      onClose={onClose}
    >
      <p>Every program that uses it is refused at once. This cannot be undone.</p>
      {!token.role && <p>Its releases, canaries and preview links stay as they are.</p>}
    </ActionDialog>
  );
}
