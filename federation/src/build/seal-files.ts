import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { integrityOf } from '../format/integrity';
import type { BuildManifest } from '../format/manifest';

const encoders = {
  '.br': promisify(zlib.brotliCompress),
  '.gz': (bytes: Buffer) => promisify(zlib.gzip)(bytes, { level: 9 }),
};

/** Writes compressed copies of the scripts and stylesheets, and hashes every file. */
export async function sealFiles(dir: string): Promise<Pick<BuildManifest, 'files' | 'sourceMaps'>> {
  const compressible = (await readdir(dir)).filter((file) => /\.(js|css|svg)$/.test(file));
  await Promise.all(
    compressible.flatMap((file) =>
      Object.entries(encoders).map(async ([suffix, encode]) => {
        const source = path.join(dir, file);
        await writeFile(source + suffix, await encode(await readFile(source)));
      }),
    ),
  );

  const files: BuildManifest['files'] = {};
  const sourceMaps: BuildManifest['files'] = {};
  for (const file of (await readdir(dir)).sort()) {
    const bytes = await readFile(path.join(dir, file));
    const list = file.endsWith('.js.map') ? sourceMaps : files;
    list[file] = { integrity: integrityOf(bytes), size: bytes.length };
  }
  return { files, sourceMaps };
}
