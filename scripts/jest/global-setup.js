import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'esbuild';
import { parse } from 'yaml';
import { cache, root } from '../steps/run.js';
import { bundledLibraries } from './bundled-libraries.js';

/** Does once what each test file would otherwise do for itself. */
export default async function globalSetup() {
  await mkdir(cache, { recursive: true });
  for (const [name, file] of Object.entries(bundledLibraries)) {
    await replaceFile(file, await bundle(name));
  }

  // Paddle's description takes seconds to read as YAML.
  if (process.env.PADDLE_OPENAPI) {
    const yaml = await readFile(process.env.PADDLE_OPENAPI, 'utf8');
    const file = path.join(cache, 'paddle-openapi.json');
    await replaceFile(file, JSON.stringify(parse(yaml, { maxAliasCount: -1 })));
    process.env.PADDLE_OPENAPI = file;
  }
}

async function bundle(name) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [name],
    bundle: true,
    format: 'esm',
    platform: 'node',
    write: false,
  });
  return outputFiles[0].contents;
}

// Another run may be reading the file.
async function replaceFile(file, contents) {
  const draft = `${file}.${process.pid}`;
  await writeFile(draft, contents);
  await rename(draft, file);
}
