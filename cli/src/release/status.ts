import { canaryOf, type Release } from '@aerodeck/federation/release';
import { formatTable, printData, type JsonOption } from '../output';
import { openContext } from './context';

export async function runStatus(flags: JsonOption): Promise<void> {
  const live = await (await openContext(true)).store.latest();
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
  const changes: Pick<Release, 'sequence' | 'at' | 'who' | 'what' | 'why'>[] = [];
  for await (const { sequence, at, who, what, why } of (await openContext(true)).store.history()) {
    if (changes.push({ sequence, at, who, what, why }) >= flags.limit) break;
  }
  const rows = changes.map((change) =>
    Object.values(change).map((cell) => String(cell).replace(/\p{Cc}/gu, ' ')),
  );
  printData(flags, changes, () => formatTable([['#', 'WHEN', 'WHO', 'WHAT', 'WHY'], ...rows]));
}
