import path from 'node:path';
import { previewSchema, type Preview, type VersionName } from '@aerodeck/federation/release';
import { devVersion, readDevModules } from '@aerodeck/federation/server';
import { printData, type JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';
import { openReleases } from './context';

export async function runPreview(
  name: VersionName,
  flags: JsonOption & { path: string; minutes: number },
): Promise<void> {
  const local = name.version === devVersion ? findLocal(name.module) : undefined;
  const releases = await openReleases({ readOnly: true });
  if (!local) {
    const { problems } = await releases.check([name], { maySkipApi: true });
    for (const problem of problems) console.warn(`Warning: ${problem}`);
  }

  const expires = Date.now() + flags.minutes * 60_000;
  const url = await releases.previewLink({ ...name, expires, path: flags.path, local });
  printData(flags, { ...name, url, expires: new Date(expires) }, () => url);
}

function findLocal(module: string): Preview['local'] {
  const description = readDevModules(path.join(readSettings().DATA_DIR, 'dev')).get(module);
  if (!description) {
    throw new Error(`${module} has no development server here. Start it with: npm run dev`);
  }
  if (!description.container) throw new Error('A shell must be published to be previewed.');
  return previewSchema.shape.local.parse(description);
}
