import type { ListedToken } from '@aerodeck/api';
import { callAdminApi } from '../admin-api';
import { formatTable, printData, type JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';

const path = '/api/admin/tokens';

export async function create(
  name: string,
  options: JsonOption & { module: string[] },
): Promise<void> {
  const body = { name, modules: options.module };
  const answer = await callAdminApi<{ token: string }>(readSettings(), path, { body });
  printData(
    options,
    answer,
    ({ token }) => `Give this to the team as AERODECK_TOKEN. It is not shown again.\n\n${token}`,
  );
}

export async function list(options: JsonOption): Promise<void> {
  const { tokens } = await callAdminApi<{ tokens: ListedToken[] }>(readSettings(), path);
  const rows = tokens.map(({ name, modules, createdAt, lastUsedAt, revokedAt }) => [
    name,
    modules.join(', '),
    createdAt,
    lastUsedAt ?? 'never',
    revokedAt ?? '',
  ]);
  printData(options, tokens, () =>
    rows.length > 0
      ? formatTable([['NAME', 'MODULES', 'CREATED', 'LAST USED', 'REVOKED'], ...rows])
      : 'There are no tokens.',
  );
}

export async function revoke(name: string, options: JsonOption): Promise<void> {
  const token = await callAdminApi(readSettings(), `${path}/${encodeURIComponent(name)}`, {
    method: 'DELETE',
  });
  printData(options, token, () => `${name} is revoked.`);
}
