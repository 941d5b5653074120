import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import type { ModuleConfig } from '../build/config';
import { openSource, type Source } from '../build/types/open-source';
import { recordTypes } from '../build/types/record-types';
import type { BuildManifest, Needs } from '../format/manifest';
import { remote, shell } from './builds';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

export const folders = {
  shell: 'shell',
  catalogue: 'mfe-catalogue',
  account: 'mfe-account',
  auth: 'mfe-auth',
  'my-module': 'module-kit/template',
};
export type ModuleName = keyof typeof folders;

/** A file of the repository, and a replacement in it. */
export type Edit = [file: string, from: string | RegExp, to: string];

const parsed = new Map<string, ts.SourceFile | undefined>();
const resolved = ts.createModuleResolutionCache(root, (name) => name);

/** Reads the real source with the edits made in memory. All else is parsed once for all tests. */
function editingHost(edits: Edit[]): ts.CompilerHost {
  const texts = new Map<string, string>();
  for (const [file, from, to] of edits) {
    const name = path.join(root, file);
    const before = texts.get(name) ?? readFileSync(name, 'utf8');
    texts.set(name, before.replace(from, to));
    if (texts.get(name) === before) throw new Error(`${file} has no ${from}.`);
  }
  const host = ts.createCompilerHost({});
  return {
    ...host,
    getSourceFile(name, options) {
      const text = texts.get(name);
      if (text !== undefined) return ts.createSourceFile(name, text, options);
      if (!parsed.has(name)) parsed.set(name, host.getSourceFile(name, options));
      return parsed.get(name);
    },
    resolveModuleNameLiterals: (names, from, _, options, file) =>
      names.map((name) => {
        const mode = ts.getModeForUsageLocation(file, name, options);
        return ts.resolveModuleName(name.text, from, options, host, resolved, undefined, mode);
      }),
  };
}

export async function openEdited(
  module: ModuleName,
  edits: Edit[],
): Promise<{ config: ModuleConfig; source: Source }> {
  const dir = path.join(root, folders[module]);
  const loaded = (await import(path.join(dir, 'module.config.ts'))) as { default: ModuleConfig };
  const config = loaded.default;
  return { config, source: openSource({ dir, config }, editingHost(edits)) };
}

/** The manifest that the edited module would have, as far as its source decides it. */
export async function editedBuild(module: ModuleName, edits: Edit[]): Promise<BuildManifest> {
  const { config, source } = await openEdited(module, edits);
  const { types, slots, api } = recordTypes({ dir: source.dir, config }, source);
  const version = edits.length > 0 ? '2.0.0' : '1.0.0';
  const names = Object.keys({ ...types.exports, ...types.imports });
  const needs: Needs = {
    shared: config.kind === 'host' ? {} : { domain: { range: '^1.0.0', exports: names } },
    exposes: slots.map((expose) => ({ expose })),
    api,
  };
  if (config.kind === 'remote') {
    const { manifest } = remote(module, version, { exposes: Object.keys(config.exposes) });
    return { ...manifest, adds: config.adds, needs, types };
  }
  const { host, ...manifest } = shell(version, { exports: names }).manifest;
  return { ...manifest, host: host && { ...host, showsAdditions: true }, needs, types };
}
