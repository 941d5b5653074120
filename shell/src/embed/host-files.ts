import type { FileAddress } from '@aerodeck/federation/loader';
import type { Shop } from './protocol';

/** The files of the shell's `elements` entry. */
export function hostFiles({ shopUrl, shell }: Shop, kind: 'scripts' | 'styles'): FileAddress[] {
  return (shell.exposes.elements?.[kind] ?? []).map((file) => ({
    url: new URL(shell.url + file, shopUrl).href,
    integrity: shell.integrity[file],
  }));
}
