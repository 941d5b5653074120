import type { VersionName } from '@aerodeck/federation/release';
import { printData, type JsonOption } from '../output';
import { openReleases } from './context';

export async function runPreview(
  name: VersionName,
  flags: JsonOption & { path: string; minutes: number },
): Promise<void> {
  const releases = await openReleases({ readOnly: true });
  const { problems } = await releases.check([name], { maySkipApi: true });
  for (const problem of problems) console.warn(`Warning: ${problem}`);

  const expires = Date.now() + flags.minutes * 60_000;
  const url = await releases.previewLink({ ...name, expires, path: flags.path });
  printData(flags, { ...name, url, expires: new Date(expires) }, () => url);
}
