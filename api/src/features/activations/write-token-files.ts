import { strToU8, zipSync } from 'fflate';
import { fingerprintOf } from '../../platform/fingerprint';
import type { SignedActivation } from './activate-offline';
import type { OfflineTokens } from './schemas';

/** One token file, or a ZIP of several. A device that was asked for twice has one. */
export function writeTokenFiles(activations: SignedActivation[]): OfflineTokens['download'] {
  const files = new Map(activations.map((one) => [fileNameOf(one), strToU8(`${one.token}\n`)]));
  const [first] = files;
  if (!first) return null;
  const [name, bytes] =
    files.size === 1 ? first : ['tokens.zip', zipSync(Object.fromEntries(files), { level: 0 })];
  return { name, content: Buffer.from(bytes).toString('base64'), tokens: files.size };
}

/** Safe on any file system, and different for two devices with one name. */
function fileNameOf({ name, licence, deviceId }: SignedActivation): string {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['device'];
  const start = [...words.join('-')].slice(0, 40).join('');
  return `${start}-${fingerprintOf(licence.id, deviceId).slice(0, 10)}.token`;
}
