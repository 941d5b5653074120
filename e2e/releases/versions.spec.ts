import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { root, temporaryFolder } from '../support/command';
import { editFile, readManifest } from './builds';

const packages = ['shared-domain', 'shared-ui', 'federation', 'module-kit'];
const modules = ['shell', 'mfe-catalogue'];

/** A checkout of its own, whose shared packages can be edited. */
function copyCheckout() {
  const dir = temporaryFolder();
  const others = ['types', 'package.json', 'package-lock.json', 'tsconfig.base.json'];
  const filter = (file: string) => path.basename(file) !== 'dist';
  for (const name of [...packages, ...modules, ...others]) {
    cpSync(path.join(root, name), path.join(dir, name), { recursive: true, filter });
  }
  mkdirSync(path.join(dir, 'node_modules/@aerodeck'), { recursive: true });
  for (const name of readdirSync(path.join(root, 'node_modules'))) {
    if (name === '@aerodeck') continue;
    symlinkSync(path.join(root, 'node_modules', name), path.join(dir, 'node_modules', name));
  }
  for (const name of packages) {
    symlinkSync(path.join(dir, name), path.join(dir, 'node_modules/@aerodeck', name));
  }
  return dir;
}

test('a module gets a new version only for a change that reaches it', async () => {
  test.setTimeout(400_000);
  const dir = copyCheckout();
  const command = [path.join(dir, 'federation/bin/aerodeck-module.js'), 'build'];
  async function build(module: string) {
    const cwd = path.join(dir, module);
    const env = { PATH: process.env.PATH, npm_config_local_prefix: dir };
    const { stdout } = await promisify(execFile)(process.execPath, command, { cwd, env });
    expect(stdout).toContain('built in');
    return readManifest(path.join(cwd, 'dist')).version;
  }
  const edit = (file, from, to) => editFile(path.join(dir, file), (text) => text.replace(from, to));
  const [shell, catalogue] = await Promise.all(modules.map(build));

  edit('package-lock.json', /(node_modules\/nodemailer": \{\s+"version": ")[^"]+/, '$199.0.0');
  edit('shared-domain/src/core/api/generated.ts', /lastSeenAt: string;/g, '$& system?: string;');
  // The shell has no use for this component.
  edit('shared-ui/src/licence-key.tsx', 'export function', "console.info('Changed');\n$&");
  const after = await Promise.all(modules.map(build));
  expect(after[0]).toBe(shell);
  expect(after[1]).not.toBe(catalogue);
});
