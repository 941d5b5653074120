import type { ListedPartner, PartnerReport } from '@aerodeck/api';
import { callAdminApi, fetchAdminApi } from '../admin-api';
import { formatEuros, formatTable, printData, type JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';
import { shopUrl } from '../settings/shop-settings';

const path = '/api/admin/partners';
const none = 'There are no partners.';

export async function add(
  code: string,
  options: JsonOption & { name: string; why?: string },
): Promise<void> {
  const settings = readSettings();
  const body = { code, name: options.name, reason: options.why };
  const added = await callAdminApi<ListedPartner>(settings, path, { body });
  const link = `${shopUrl(settings)}/?partner=${added.code}`;
  printData(options, added, () => `Added ${added.name}. Their link is ${link}`);
}

export async function list(options: JsonOption): Promise<void> {
  const { partners } = await callAdminApi<{ partners: ListedPartner[] }>(readSettings(), path);
  const rows = partners.map(({ code, name, createdAt }) => [code, createdAt.slice(0, 10), name]);
  printData(options, partners, () =>
    rows.length > 0 ? formatTable([['PARTNER', 'ADDED', 'NAME'], ...rows]) : none,
  );
}

export async function report(
  options: JsonOption & { from?: string; to?: string; csv?: boolean },
): Promise<void> {
  const { from, to } = options;
  const query = new URLSearchParams({ ...(from && { from }), ...(to && { to }) });
  if (options.csv) {
    const response = await fetchAdminApi(readSettings(), `${path}/report.csv?${query}`);
    // As bytes, because reading it as text would drop the mark that Excel needs.
    process.stdout.write(new Uint8Array(await response.arrayBuffer()));
    return;
  }
  const answer = await callAdminApi<PartnerReport>(readSettings(), `${path}/report?${query}`);
  printData(options, answer.partners, () => describe(answer));
}

function describe({ from, to, partners }: PartnerReport): string {
  if (partners.length === 0) return none;
  const rows = partners.map(({ partner, name, orders, sales, refunded, chargedBack, net }) => [
    partner,
    `${orders}`,
    ...[sales, refunded, chargedBack, net].map(formatEuros),
    name,
  ]);
  const headings = ['PARTNER', 'ORDERS', 'SALES', 'REFUNDED', 'CHARGED BACK', 'NET', 'NAME'];
  return `${from} to ${to}, before VAT\n\n${formatTable([headings, ...rows])}`;
}
