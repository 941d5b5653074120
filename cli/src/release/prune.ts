import { prune } from '@aerodeck/federation/release';
import { printData } from '../output';
import { authorOf, openAsOperator, type ChangeFlags } from './context';

export async function runPrune(
  flags: ChangeFlags & { keepDays: number; dryRun?: boolean },
): Promise<void> {
  const { keepDays, dryRun = false } = flags;
  const versions = await prune(await openAsOperator('prune', dryRun), {
    ...authorOf(flags),
    keepDays,
    dryRun,
  });
  const verb = dryRun ? 'Would delete' : 'Deleted';
  printData(
    flags,
    { dryRun, versions },
    () =>
      versions.map(({ module, version }) => `${verb} ${module} ${version}`).join('\n') ||
      'There is nothing to delete.',
  );
}
