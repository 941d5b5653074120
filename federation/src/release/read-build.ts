import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { integrityOf } from '../format/integrity';
import { manifestFile, type BuildManifest } from '../format/manifest';
import { ReleaseError } from './release-error';
import { manifestSchema, parseDocument } from './schemas';

export interface Build {
  manifest: BuildManifest;
  files: Map<string, Buffer>;
}

/** Reads a `dist/` folder whole, and refuses one that differs from its manifest. */
export async function readBuild(dir: string): Promise<Build> {
  const read = (file: string): Promise<Buffer> =>
    readFile(path.join(dir, file)).catch(() => {
      throw new ReleaseError(`${dir} is not a whole build: ${file} is missing. Build it again.`);
    });

  const label = path.join(dir, manifestFile);
  const manifest = parseDocument(manifestSchema, await read(manifestFile), label);
  const files = new Map<string, Buffer>();
  for (const [file, { integrity }] of Object.entries(manifest.files)) {
    const bytes = await read(file);
    if (integrityOf(bytes) !== integrity) {
      throw new ReleaseError(
        `${dir} is not a whole build: ${file} differs from the manifest. Build it again.`,
      );
    }
    files.set(file, bytes);
  }
  return { manifest, files };
}
