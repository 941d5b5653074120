import { mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { manifestFile, type BuildManifest } from '../format/manifest';
import { browserConfig, containerChunk } from './browser-config';
import { compile } from './compile';
import { describeHost } from './describe-host';
import { listAssets } from './list-assets';
import { nameVersion } from './name-version';
import { uniqueName, type Project } from './project';
import { recordShared } from './record-needs';
import { runPrerender } from './run-prerender';
import { sealFiles } from './seal-files';
import { checkTypes, openSource } from './types/open-source';
import { recordTypes, type Recorded } from './types/record-types';

/** Builds beside `dist/` and swaps the result in, so that a failed build leaves the last one. */
export async function buildModule(project: Project): Promise<BuildManifest> {
  const dist = path.join(project.dir, 'dist');
  const scratch = await mkdtemp(`${dist}.`);
  try {
    const out = path.join(scratch, 'new');
    const manifest = await buildInto(project, out, path.join(scratch, 'prerender'));
    await rename(dist, path.join(scratch, 'old')).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
    await rename(out, dist);
    return manifest;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

function readSource(project: Project): Recorded {
  const source = openSource(project);
  checkTypes(source);
  return recordTypes(project, source);
}

async function buildInto(project: Project, out: string, scratch: string): Promise<BuildManifest> {
  const { config } = project;
  const { types, slots, api } = readSource(project);
  const recorder = recordShared(project);
  const browser = browserConfig(project, out, 'production');
  const compilation = await compile({
    ...browser,
    plugins: [...(browser.plugins ?? []), recorder.plugin],
  });

  const { default: pages, frame } = await runPrerender(project, scratch);
  const parts = config.kind === 'host' ? describeHost(project.dir, config, frame) : undefined;
  const prerendered = pages.map((page, index) => ({ ...page, file: `page-${index}.html` }));
  const html = {
    ...parts?.html,
    ...Object.fromEntries(prerendered.map((page) => [page.file, page.html])),
  };
  for (const [file, text] of Object.entries(html)) await writeFile(path.join(out, file), text);

  const facts = {
    ...(parts && { host: parts.host }),
    exposes: listAssets(
      compilation,
      config.kind === 'remote' ? Object.keys(config.exposes) : (parts?.chunks ?? []),
    ),
    prerendered: prerendered.map(({ path, page, file }) => ({ path, expose: page, file })),
    ...(config.kind === 'remote' && { adds: config.adds }),
    needs: {
      shared: recorder.shared(),
      exposes: [...slots.map((expose) => ({ expose })), ...(parts?.needs ?? [])],
      api,
    },
    types,
  };

  const named = await nameVersion(project, out, facts);
  const manifest: BuildManifest = {
    format: 1,
    module: config.name,
    version: named.version,
    ...(!parts && { container: { name: uniqueName(named), entry: `${containerChunk}.js` } }),
    ...facts,
    ...(await sealFiles(out)),
  };
  await writeFile(path.join(out, manifestFile), JSON.stringify(manifest, null, 2));
  return manifest;
}
