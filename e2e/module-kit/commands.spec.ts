import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { editFile } from '../releases/builds';
import { runCommand, temporaryFolder } from '../support/command';

const module = (...args: string[]) => runCommand(['module', ...args]);

test('a name that is malformed or taken is refused, and nothing is written', async () => {
  const dir = path.join(temporaryFolder(), 'project');
  for (const [name, reason] of [
    ['../Courses', 'cannot name a module'],
    ['constructor', 'This name is reserved'],
    ['api', 'would hide /api, which belongs to the server'],
    ['my', 'would hide /my, which belongs to shell'],
    ['auth', 'already has a module named auth'],
  ]) {
    const { status, stderr } = await module('create', name, '--dir', dir);
    expect([status, stderr]).toEqual([1, expect.stringContaining(reason)]);
  }
  expect(existsSync(dir)).toBe(false);
});

test('a folder that holds anything is left as it is', async () => {
  const dir = temporaryFolder();
  writeFileSync(path.join(dir, 'README.md'), 'Mine');
  expect((await module('create', 'courses', '--dir', dir)).stderr).toContain('not an empty folder');
  expect((await module('upgrade', '--dir', dir)).stderr).toContain('no project with a kit');
  expect(readdirSync(dir)).toEqual(['README.md']);
  expect(readFileSync(path.join(dir, 'README.md'), 'utf8')).toBe('Mine');
});

test("an upgrade replaces the kit, and keeps the team's own dependencies", async () => {
  const dir = temporaryFolder();
  const [vendor, packageFile] = [path.join(dir, 'vendor'), path.join(dir, 'package.json')];
  await module('create', 'courses', '--dir', dir);
  const [kit] = readdirSync(vendor);
  renameSync(path.join(vendor, kit), path.join(vendor, 'older.tgz'));
  editFile(packageFile, (text) => text.replace(`${kit}"`, 'older.tgz", "clsx": "2.1.1"'));

  expect(await module('upgrade', '--dir', dir)).toMatchObject({ status: 0 });
  expect((await module('upgrade', '--dir', dir)).stdout).toContain('has this kit already');
  expect(readdirSync(vendor)).toEqual([kit]);
  expect(JSON.parse(readFileSync(packageFile, 'utf8')).dependencies).toEqual({
    '@aerodeck/module-kit': `file:vendor/${kit}`,
    clsx: '2.1.1',
  });
});
