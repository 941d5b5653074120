import type { ListedVersion } from '@aerodeck/api';
import { callAdminApi } from '../admin-api';
import { formatTable, printData, type JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';

type Options = JsonOption & { product?: string; why?: string };

const path = '/api/admin/versions';

async function readVersions({ product }: Options): Promise<ListedVersion[]> {
  const query = product === undefined ? '' : `?${new URLSearchParams({ product })}`;
  return (await callAdminApi<{ versions: ListedVersion[] }>(readSettings(), path + query)).versions;
}

function tableOf(versions: ListedVersion[]): string {
  const rows = versions.map(({ id, name, releasedAt, withdrawn, scheduled, size, products }) => [
    name,
    releasedAt.slice(0, 10),
    withdrawn ? 'withdrawn' : scheduled ? 'scheduled' : 'published',
    size.toLocaleString('en-GB'),
    id,
    products.join(', '),
  ]);
  return formatTable([['VERSION', 'RELEASED', 'STATUS', 'BYTES', 'ID', 'PRODUCTS'], ...rows]);
}

export async function list(options: Options): Promise<void> {
  printData(options, await readVersions(options), (versions) =>
    versions.length > 0 ? tableOf(versions) : 'No version is published.',
  );
}

export async function withdraw(name: string, options: Options): Promise<void> {
  const named = (await readVersions(options)).filter((one) => [one.id, one.name].includes(name));
  const offered = named.filter(({ withdrawn }) => !withdrawn);
  if (offered.length > 1) {
    throw new Error(
      `Several are called ${name}. Add --product, or give an id.\n${tableOf(offered)}`,
    );
  }
  const version = offered[0] ?? named[0];
  if (!version) throw new Error(`There is no version ${name}. See \`aerodeck downloads list\`.`);
  const answer = await callAdminApi<ListedVersion>(
    readSettings(),
    `${path}/${version.id}/withdraw`,
    {
      body: { reason: options.why },
    },
  );
  printData(
    options,
    answer,
    () => `${answer.name} is withdrawn from ${answer.products.join(', ')}.`,
  );
}
