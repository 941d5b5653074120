import { canaryOf } from '@aerodeck/federation/release';
import { formatTable, printData, type JsonOption } from '../output';
import { openReleases } from './context';

export async function runStatus(flags: JsonOption): Promise<void> {
  const live = await (await openReleases({ readOnly: true })).latest();
  const { sequence = 0, modules = {}, canary = null, canaries = [], retired = {} } = live ?? {};
  const rows = Object.entries(modules).map(([module, { version, fallback = '' }]) => {
    const trial = live && canaryOf(live, module);
    return [module, version, fallback, trial ? `${trial.version} at ${trial.percent}%` : ''];
  });
  const out = Object.entries(retired).map(([module, version]) => [module, `retired (${version})`]);
  printData(flags, { sequence, modules, canary, canaries, retired }, () =>
    live
      ? formatTable([['MODULE', 'LIVE', 'FALLBACK', 'CANARY'], ...rows, ...out])
      : 'Nothing is live.',
  );
}

export async function runHistory(flags: JsonOption & { limit: number }): Promise<void> {
  const changes = await (await openReleases({ readOnly: true })).history(flags.limit);
  const rows = changes.map(({ sequence, at, who, byToken, what, why }) =>
    [`${sequence}`, at, byToken ? `${who} (token)` : who, what, why].map((cell) =>
      cell.replace(/\p{Cc}/gu, ' '),
    ),
  );
  printData(flags, changes, () => formatTable([['#', 'WHEN', 'WHO', 'WHAT', 'WHY'], ...rows]));
}
