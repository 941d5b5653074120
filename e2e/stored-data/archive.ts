import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { temporaryFolder } from '../support/command';

/** Packs a `DATA_DIR`, less its release store, which `aerodeck start` fills again. */
export function packDataDir(dataDir: string, file: string) {
  const flags = ['--exclude=./releases', '--owner=0', '--group=0', '--numeric-owner'];
  const tar = execFileSync('tar', ['-c', ...flags, '.'], { cwd: dataDir, maxBuffer: Infinity });
  // The widest window sees that an embedded database is mostly copies of its templates.
  const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
  writeFileSync(file, brotliCompressSync(tar, { params }));
}

export function unpackDataDir(file: string) {
  const cwd = temporaryFolder();
  execFileSync('tar', ['-xf', '-'], { cwd, input: brotliDecompressSync(readFileSync(file)) });
  return cwd;
}
