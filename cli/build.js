import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = path.join(root, 'dist');
const entry = path.join(dist, 'aerodeck.js');
const { dependencies } = JSON.parse(await readFile(path.join(root, 'package.json'), 'utf8'));
const oldChunkLifetime = 10 * 60_000;

/** Our packages are bundled. All others are dependencies of the installed package. */
const thirdPartyStaysOut = {
  name: 'third-party-stays-out',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path: name, kind }) => {
      if (kind === 'entry-point' || name.startsWith('@aerodeck/')) return undefined;
      const [owner] = /^(@[^/]+\/)?[^/]+/.exec(name);
      if (isBuiltin(name) || owner in dependencies) return { external: true };
      return { errors: [{ text: `Add ${owner} to the dependencies of the root package.json.` }] };
    });
  },
};

async function replaceFile(file, contents) {
  const draft = `${file}.${randomUUID()}`;
  await writeFile(draft, contents);
  await rename(draft, file);
}

async function filesBelow(dir) {
  const entries = await readdir(dir, { recursive: true, withFileTypes: true });
  return entries
    .filter((one) => one.isFile())
    .map((one) => path.relative(dir, path.join(one.parentPath, one.name)));
}

/** File by file, since a command may be reading the folder. */
async function copySample() {
  const [from, to] = [path.join(root, 'shared-domain/sample-shop'), path.join(dist, 'shop')];
  const names = await filesBelow(from);
  for (const name of names) {
    await mkdir(path.dirname(path.join(to, name)), { recursive: true });
    await replaceFile(path.join(to, name), await readFile(path.join(from, name)));
  }
  for (const name of await filesBelow(to)) {
    const isDraft = /\.[\da-f-]{36}$/.test(name);
    if (!names.includes(name) && !isDraft) await rm(path.join(to, name), { force: true });
  }
}

const { outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: { aerodeck: 'cli/src/main.ts' },
  outdir: dist,
  chunkNames: 'chunk-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  plugins: [thirdPartyStaysOut],
  write: false,
}).catch(() => process.exit(1));

// A command may be running. Chunks are named by content and the entry is replaced last, so it
// finds the whole of either build.
await mkdir(dist, { recursive: true });
const catalogue = await readFile(path.join(root, 'shared-domain/catalogue.json'));
await replaceFile(path.join(dist, 'catalogue.json'), catalogue);
await copySample();
for (const file of outputFiles.toSorted((a, b) => (a.path === entry) - (b.path === entry))) {
  await replaceFile(file.path, file.contents);
}

for (const name of await readdir(dist)) {
  if (!name.startsWith('chunk-')) continue;
  const file = path.join(dist, name);
  const written = await stat(file).catch(() => undefined);
  if (written && Date.now() - written.mtimeMs > oldChunkLifetime) await rm(file, { force: true });
}
