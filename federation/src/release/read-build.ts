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

/** All that a build holds besides its manifest: what is served, and its source maps. */
export function contentsOf({ files, sourceMaps }: BuildManifest): BuildManifest['files'] {
  return { ...sourceMaps, ...files };
}

/** Reads a `dist/` folder whole, and refuses one that differs from its manifest. */
export function readBuild(dir: string): Promise<Build> {
  return collectBuild(dir, (file) => readFile(path.join(dir, file)).catch(() => undefined));
}

export async function collectBuild(
  source: string,
  find: (file: string) => Promise<Buffer | undefined>,
): Promise<Build> {
  async function read(file: string): Promise<Buffer> {
    const bytes = await find(file);
    if (bytes) return bytes;
    throw new ReleaseError(`${source} is not a whole build: ${file} is missing. Build it again.`);
  }

  const label = path.join(source, manifestFile);
  const manifest = parseDocument(manifestSchema, await read(manifestFile), label);
  const files = new Map<string, Buffer>();
  for (const [file, { integrity }] of Object.entries(contentsOf(manifest))) {
    const bytes = await read(file);
    if (integrityOf(bytes) !== integrity) {
      throw new ReleaseError(
        `${source} is not a whole build: ${file} differs from the manifest. Build it again.`,
      );
    }
    files.set(file, bytes);
  }
  return { manifest, files };
}
