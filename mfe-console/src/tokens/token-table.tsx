import type { AnswerOf } from '@aerodeck/module-kit/domain';
import { layout, Table } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { RowButton } from '../actions/row-button';
import { formatDay, formatTime } from '../history/format-time';
import { roles } from '../staff/roles';
import { Head } from '../lists/head';

export type Token = AnswerOf<'GET /api/admin/tokens'>['tokens'][number];

interface TokenTableProps {
  tokens: Token[];
  onRevoke(token: Token): void;
}

export function TokenTable({ tokens, onRevoke }: TokenTableProps): ReactNode {
  const workingFirst = [...tokens].sort((a, b) => Number(!!a.revokedAt) - Number(!!b.revokedAt));
  return (
    <Table dense aria-label="Tokens">
      <Head columns={['Name', 'Rights', 'Created', 'Last used', 'Actions']} />
      <tbody>
        {workingFirst.map((token) => (
          <tr key={token.name}>
            <th scope="row">
              <strong translate="no">{token.name}</strong>
            </th>
            <td data-label="Rights">
              {token.role ? roles[token.role].label : `Releases ${token.modules.join(', ')}`}
            </td>
            <td data-label="Created">{formatDay(token.createdAt)}</td>
            <td data-label="Last used">
              {token.lastUsedAt ? formatTime(token.lastUsedAt) : 'Never'}
            </td>
            <td data-align="end">
              {token.revokedAt ? (
                <span className={layout.note}>{`Revoked ${formatDay(token.revokedAt)}`}</span>
              ) : (
                <RowButton label="Revoke" about={token.name} onClick={() => onRevoke(token)} />
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
