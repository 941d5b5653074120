import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { containerName } from '../format/container-name';
import { integrityOf } from '../format/integrity';
import { documentMarks, type BuildManifest, type Needs } from '../format/manifest';
import { promote } from '../release/promote';
import { publish } from '../release/publish';
import type { Build } from '../release/read-build';
import type { ReleaseStore } from '../release/store';

export const author = { who: 'test' };

export function temporaryFolder(): string {
  return mkdtempSync(path.join(tmpdir(), 'aerodeck-store-'));
}

function seal(
  manifest: Omit<BuildManifest, 'format' | 'files'>,
  texts: Record<string, string>,
): Build {
  const files = new Map(Object.entries(texts).map(([file, text]) => [file, Buffer.from(text)]));
  for (const [file, bytes] of [...files])
    if (file.endsWith('.js')) files.set(`${file}.br`, brotliCompressSync(bytes));
  const listed = [...files].map(
    ([file, bytes]) => [file, { integrity: integrityOf(bytes), size: bytes.length }] as const,
  );
  return { manifest: { format: 1, ...manifest, files: Object.fromEntries(listed) }, files };
}

const noNeeds: Needs = { shared: {}, exposes: [], api: [] };

export function remote(
  module: string,
  version: string,
  { exposes = ['home'], needs = {} as Partial<Needs>, code = `// ${module} ${version}` } = {},
): Build {
  return seal(
    {
      module,
      version,
      container: { name: containerName(module, version), entry: 'entry.js' },
      exposes: Object.fromEntries(
        exposes.map((name) => [name, { scripts: ['page.js'], styles: ['styles.css'] }]),
      ),
      prerendered: [{ path: '/', expose: 'home', file: 'home.html' }],
      needs: { ...noNeeds, ...needs },
    },
    {
      'entry.js': code,
      'page.js': '// page',
      'styles.css': 'h1{color:teal}',
      'home.html': `<h1>${module} ${version} $&</h1>`,
    },
  );
}

export function shell(version: string, { domain = '1.0.0', exports = ['price'] } = {}): Build {
  return seal(
    {
      module: 'shell',
      version,
      host: {
        routes: [
          { pattern: '/', module: 'catalogue', page: 'home', title: 'Home & away' },
          { pattern: '/my/*', module: 'account', page: 'home', title: 'Account' },
        ],
        entry: 'site',
        document: 'document.html',
        pending: 'pending.html',
        notFound: 'not-found.html',
        fixedPaths: { '/embed.js': 'site.js' },
        shared: { domain: { version: domain, exports } },
      },
      exposes: { site: { scripts: ['site.js'], styles: [] } },
      prerendered: [],
      needs: {
        ...noNeeds,
        exposes: ['catalogue', 'account'].map((module) => ({ module, expose: 'home' })),
      },
    },
    {
      'site.js': `// shell ${version}`,
      'document.html': Object.values(documentMarks).join(''),
      'pending.html': 'Loading',
      'not-found.html': 'Not Found',
    },
  );
}

/** Publishes the builds and promotes them together. */
export async function release(store: ReleaseStore, ...builds: Build[]): Promise<void> {
  for (const build of builds) await publish(store, build);
  await promote(
    store,
    builds.map(({ manifest }) => manifest),
    author,
  );
}

export function releaseFirst(store: ReleaseStore): Promise<void> {
  return release(store, shell('1.0.0'), remote('catalogue', '1.0.0'), remote('account', '1.0.0'));
}
