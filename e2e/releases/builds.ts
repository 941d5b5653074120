import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import type { Build } from '@aerodeck/federation/release';
import { expect } from '@playwright/test';
import { root, temporaryFolder } from '../support/command';
import type { Shop } from '../support/test';

export const moduleCommand = path.join(root, 'federation/bin/aerodeck-module.js');

/** A team's working copy of one module, outside the checkout. */
export function copyModule(folder: string) {
  const workspace = temporaryFolder();
  const dir = path.join(workspace, folder);
  cpSync(path.join(root, folder), dir, {
    recursive: true,
    filter: (file) => !path.basename(file).startsWith('dist'),
  });
  for (const name of ['node_modules', 'types']) {
    symlinkSync(path.join(root, name), path.join(workspace, name));
  }
  return dir;
}

/** Gives a working copy a shared package of its own, and returns that package's folder. */
export function copyPackage(dir: string, name: string) {
  const copy = path.join(dir, 'node_modules/@aerodeck', name);
  cpSync(path.join(root, name), copy, { recursive: true });
  return copy;
}

export function editFile(file: string, edit: (text: string) => string) {
  const text = readFileSync(file, 'utf8');
  expect(edit(text), `The edit of ${file}`).not.toBe(text);
  writeFileSync(file, edit(text));
}

/** Builds a module with some of its files changed, and gives the dist folder. */
export async function buildChanged(
  folder: string,
  edits: Record<string, (text: string) => string>,
) {
  const dir = copyModule(folder);
  for (const [file, edit] of Object.entries(edits)) editFile(path.join(dir, file), edit);
  return buildIn(dir);
}

export async function buildIn(dir: string) {
  await promisify(execFile)(process.execPath, [moduleCommand, 'build'], { cwd: dir });
  return path.join(dir, 'dist');
}

export const readManifest = (dist: string) =>
  JSON.parse(readFileSync(path.join(dist, 'manifest.json'), 'utf8'));

/** The same build under another version, which saves building it again, with an optional change to its entry. */
export function relabel(dist: string, version: string, changeEntry?: (code: string) => string) {
  const copy = temporaryFolder();
  cpSync(dist, copy, { recursive: true });
  const manifest = { ...readManifest(dist), version };
  if (changeEntry) {
    const entry = path.join(copy, 'entry.js');
    editFile(entry, changeEntry);
    const bytes = readFileSync(entry);
    manifest.files['entry.js'] = {
      integrity: `sha256-${createHash('sha256').update(bytes).digest('base64')}`,
      size: bytes.length,
    };
    for (const compressed of ['entry.js.br', 'entry.js.gz']) {
      rmSync(path.join(copy, compressed));
      delete manifest.files[compressed];
    }
  }
  writeFileSync(path.join(copy, 'manifest.json'), JSON.stringify(manifest));
  return copy;
}

/** A dist folder for a build that a test made up. */
export function writeBuild({ manifest, files }: Build) {
  const dist = temporaryFolder();
  for (const [file, bytes] of files) writeFileSync(path.join(dist, file), bytes);
  writeFileSync(path.join(dist, 'manifest.json'), JSON.stringify(manifest));
  return dist;
}

/** Runs `aerodeck release ...`, which must succeed, and gives its JSON. */
export async function release(shop: Shop, ...args: string[]) {
  const { status, stdout, stderr } = await shop.cli('release', ...args, '--json');
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

export async function servedVersion(shop: Shop, module: string): Promise<string> {
  return (await shop.api('/release.json')).modules[module]?.version;
}

export function untilServed(shop: Shop, module: string, version: string) {
  return expect.poll(() => servedVersion(shop, module), { intervals: [100] }).toBe(version);
}

export async function goLive(shop: Shop, dist: string): Promise<string> {
  const { module, version } = await release(shop, 'publish', dist);
  await release(shop, 'promote', module, version);
  await untilServed(shop, module, version);
  return version;
}
