import type { ListedToken } from '@aerodeck/api';
import { callAdminApi } from '../admin-api';
import { formatTable, printData, type JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';

const path = '/api/admin/tokens';

export async function create(
  name: string,
  options: JsonOption & { module?: string[]; role?: string },
): Promise<void> {
  if (!options.module && !options.role) throw new Error('Give either --module or --role.');
  const body = { name, modules: options.module, role: options.role };
  const answer = await callAdminApi<{ token: string }>(readSettings(), path, { body });
  printData(
    options,
    answer,
    ({ token }) => `Use this as AERODECK_TOKEN. It is not shown again.\n\n${token}`,
  );
}

export async function list(options: JsonOption): Promise<void> {
  const { tokens } = await callAdminApi<{ tokens: ListedToken[] }>(readSettings(), path);
  const rows = tokens.map(({ name, modules, role, createdAt, lastUsedAt, revokedAt }) => [
    name,
    modules.join(', '),
    role ?? '',
    createdAt,
    lastUsedAt ?? 'never',
    revokedAt ?? '',
  ]);
  printData(options, tokens, () =>
    rows.length > 0
      ? formatTable([['NAME', 'MODULES', 'ROLE', 'CREATED', 'LAST USED', 'REVOKED'], ...rows])
      : 'There are no tokens.',
  );
}

export async function revoke(name: string, options: JsonOption): Promise<void> {
  const token = await callAdminApi(readSettings(), `${path}/${encodeURIComponent(name)}`, {
    method: 'DELETE',
  });
  printData(options, token, () => `${name} is revoked.`);
}
