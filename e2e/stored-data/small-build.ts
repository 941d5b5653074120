import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { BuildManifest } from '@aerodeck/federation/release';
import { temporaryFolder } from '../support/command';

/** Writes a `dist/` of a few bytes: a shell with one route, or a module with its page. */
export function writeSmallBuild(module: string, version: string) {
  const isShell = module === 'shell';
  const texts = {
    'main.js': `// ${module} ${version}\n`,
    'page.html': isShell
      ? '<!doctype html><head><!--head--></head><page-outlet></page-outlet><!--tail-->\n'
      : `<h1>Home of ${version}</h1>\n`,
    ...(isShell && { 'empty.html': '<p></p>\n' }),
  };
  const assets = { scripts: ['main.js'], styles: [] };
  const host = {
    routes: [{ pattern: '/', module: 'catalogue', page: 'home', title: 'Home' }],
    entry: 'main',
    document: 'page.html',
    pending: 'empty.html',
    notFound: 'empty.html',
    fixedPaths: {},
    shared: { react: { version: '19.3.1', exports: ['useState'] } },
  };
  const manifest: BuildManifest = {
    format: 1,
    module,
    version,
    ...(isShell ? { host } : { container: { name: module, entry: 'main.js' } }),
    exposes: isShell ? { main: assets } : { home: assets },
    prerendered: isShell ? [] : [{ path: '/', expose: 'home', file: 'page.html' }],
    needs: {
      shared: {},
      exposes: isShell ? [{ module: 'catalogue', expose: 'home' }] : [],
      api: [],
    },
    files: {},
  };

  const dist = temporaryFolder();
  for (const [name, text] of Object.entries(texts)) {
    const integrity = `sha256-${createHash('sha256').update(text).digest('base64')}`;
    manifest.files[name] = { integrity, size: text.length };
    writeFileSync(path.join(dist, name), text);
  }
  writeFileSync(path.join(dist, 'manifest.json'), JSON.stringify(manifest));
  return dist;
}
