import type { Findings } from '@aerodeck/api';
import { callAdminApi } from '../admin-api';
import { printData, type JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';
import { formatLicences, formatRows } from './format';

export async function find(
  reference: string,
  options: JsonOption & { limit: number },
): Promise<void> {
  const body = { reference, limit: options.limit };
  const findings = await callAdminApi<Findings>(readSettings(), '/api/admin/searches', { body });
  printData(options, findings, describe);
}

function describe(findings: Findings): string {
  const { foundBy, licences, orders, subscriptions, mail, timeline, more } = findings;
  const keys = new Map(licences.map(({ id, key }) => [id, key]));
  const entries = timeline.map(
    ({ at, kind, actor, email, licenceId, reason, detail, ...rest }) => ({
      at,
      event: kind,
      by: rest.actorName ?? actor,
      of: keys.get(licenceId ?? '') ?? licenceId ?? rest.subscriptionId ?? rest.orderId,
      email,
      note: [reason, ...describeDetail(detail)].filter(Boolean).join('; '),
    }),
  );
  return [
    foundBy === 'replaced-key' && 'That key has been replaced. This is its licence today.',
    licences.length > 0 && `Licences\n${formatLicences(licences)}`,
    orders.length > 0 && `Orders\n${formatRows(orders)}`,
    subscriptions.length > 0 && `Subscriptions\n${formatRows(subscriptions)}`,
    mail.length > 0 && `Mail\n${formatRows(mail)}`,
    entries.length > 0 && `Timeline (UTC)\n${formatRows(entries)}`,
    more && 'Older rows are left out. Raise --limit to see them.',
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Lists and objects are left to `--json`. */
function describeDetail(detail: Record<string, unknown>): string[] {
  return Object.entries(detail)
    .filter(([, value]) => typeof value !== 'object')
    .map(([name, value]) => `${name}: ${String(value)}`);
}
