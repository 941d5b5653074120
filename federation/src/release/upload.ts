import { manifestFile } from '../format/manifest';
import { collectBuild, type Build } from './read-build';
import { ReleaseError } from './release-error';

export const uploadLimits = { bytes: 32_000_000, files: 2000 } as const;

/** A build's folder as it travels: each file's bytes in base64, by name. */
export type Upload = Record<string, string>;

export function packBuild({ manifest, files }: Build): Upload {
  const all = new Map(files).set(manifestFile, Buffer.from(JSON.stringify(manifest)));
  requireWithinLimits([...all.values()].map(({ length }) => length));
  return Object.fromEntries([...all].map(([file, bytes]) => [file, bytes.toString('base64')]));
}

/** Takes only the files that the manifest lists, so no other name ever reaches the store. */
export function unpackBuild(upload: Upload): Promise<Build> {
  const files = new Map(Object.entries(upload));
  requireWithinLimits([...files.values()].map((text) => Buffer.byteLength(text, 'base64')));
  return collectBuild('The upload', async (file) => {
    const text = files.get(file);
    return text === undefined ? undefined : Buffer.from(text, 'base64');
  });
}

function requireWithinLimits(sizes: number[]): void {
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  if (bytes <= uploadLimits.bytes && sizes.length <= uploadLimits.files) return;
  throw new ReleaseError(
    `An upload has at most ${uploadLimits.files} files and ${uploadLimits.bytes / 1e6} MB. This one has ${sizes.length} files and ${Math.ceil(bytes / 1e5) / 10} MB.`,
  );
}
