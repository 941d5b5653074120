import {
  check,
  previewLink,
  requireManifest,
  type VersionName,
} from '@aerodeck/federation/release';
import { printData, type JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';
import { shopUrl } from '../settings/shop-settings';
import { openContext } from './context';

export async function runPreview(
  name: VersionName,
  flags: JsonOption & { path: string; minutes: number },
): Promise<void> {
  const { RELEASE_SECRET: secret } = readSettings(['RELEASE_SECRET']);
  const { settings, store } = await openContext(true);
  const { problems } = await check(store, [await requireManifest(store, name)], undefined);
  for (const problem of problems) console.warn(`Warning: ${problem}`);

  const expires = Date.now() + flags.minutes * 60_000;
  const url = previewLink(shopUrl(settings), { ...name, expires, path: flags.path }, secret);
  printData(flags, { ...name, url, expires: new Date(expires) }, () => url);
}
