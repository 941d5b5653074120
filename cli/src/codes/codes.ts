import type { DescribedCode } from '@aerodeck/api';
import { callAdminApi } from '../admin-api';
import { formatEuros, formatTable, printData, type JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';

type Options = JsonOption & { why?: string };

interface CreateOptions extends Options {
  percent?: number;
  amount?: number;
  product?: string[];
  from?: string;
  until?: string;
  limit?: number;
  partner?: string;
}

const path = '/api/admin/codes';

export async function create(code: string, options: CreateOptions): Promise<void> {
  const { percent, amount, partner } = options;
  if (percent === undefined && amount === undefined) throw new Error('Give --percent or --amount.');
  const body = {
    ...{ code, percent, amount, partner },
    products: options.product,
    firstDay: options.from,
    lastDay: options.until,
    useLimit: options.limit,
    reason: options.why,
  };
  const created = await callAdminApi<DescribedCode>(readSettings(), path, { body });
  printData(options, created, () => `Created ${created.code}.\n\n${tableOf([created])}`);
}

export async function list(options: JsonOption): Promise<void> {
  const { codes } = await callAdminApi<{ codes: DescribedCode[] }>(readSettings(), path);
  printData(options, codes, () => (codes.length > 0 ? tableOf(codes) : 'There are no codes.'));
}

export async function end(code: string, options: Options): Promise<void> {
  const route = `${path}/${encodeURIComponent(code)}/end`;
  const body = { reason: options.why };
  const ended = await callAdminApi<DescribedCode>(readSettings(), route, { body });
  printData(options, ended, () => `${ended.code} is ended. Its orders keep their price.`);
}

function tableOf(codes: DescribedCode[]): string {
  const rows = codes.map((code) => [
    code.code,
    code.amount === null ? `${code.percent}%` : formatEuros(code.amount),
    code.state,
    code.useLimit === null ? `${code.uses}` : `${code.uses} of ${code.useLimit}`,
    `${code.reserved}`,
    code.firstDay ?? '',
    code.lastDay ?? '',
    code.partner ?? '',
    code.products?.join(', ') ?? 'all',
  ]);
  return formatTable([
    ['CODE', 'OFF', 'STATE', 'USES', 'RESERVED', 'FROM', 'UNTIL', 'PARTNER', 'PRODUCTS'],
    ...rows,
  ]);
}
