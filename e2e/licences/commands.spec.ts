import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { root, temporaryFolder } from '../support/command';
import { startShop } from '../support/shop';

const example = path.join(root, 'examples/activation');

test('licences are imported and exported, and the example verifies one with the shop stopped', async () => {
  const shop = await startShop();
  const folder = temporaryFolder();
  const client = (...args: string[]) =>
    spawnSync(process.execPath, [path.join(example, 'licence.js'), ...args], {
      cwd: folder,
      encoding: 'utf8',
    });
  try {
    const sample = path.join(example, 'licences.csv');
    const unclear = path.join(folder, 'unclear.csv');
    const slashed = readFileSync(sample, 'utf8').replace('2022-09-06', '06/09/2022');
    writeFileSync(unclear, slashed.replace('key,', 'Code,'));
    const mapped = ['licences', 'import', unclear, '--map', 'key=Code'];

    expect(await shop.cli('licences', 'import', unclear)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('There is no column for key'),
    });
    expect(await shop.cli(...mapped)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^Row 3: .*--date-order.*\nNothing was imported/),
    });
    expect(await shop.cli(...mapped, '--date-order', 'dmy')).toMatchObject({
      status: 0,
      stdout: 'Imported 2 licences.\n',
    });
    const again = await shop.cli('licences', 'import', sample, '--dry-run', '--json');
    expect(JSON.parse(again.stdout)).toMatchObject({ outcome: 'dry-run', unchanged: 2 });

    const [{ key }] = JSON.parse((await shop.cli('licences', 'export', '--json')).stdout);
    expect((await shop.cli('licences', 'export')).stdout).toContain(
      `\n${key},captain@example.com,`,
    );
    expect(client('activate', shop.url, key).status).toBe(0);
    await shop.restart();
    expect(client('refresh').status).toBe(0);
  } finally {
    await shop.close();
  }

  expect(client('refresh').status).toBe(1);
  expect(JSON.parse(client('verify').stdout)).toMatchObject({ addOns: ['hud'], validUntil: null });
  const stateFile = path.join(folder, 'licence.json');
  const state = JSON.parse(readFileSync(stateFile, 'utf8'));
  writeFileSync(stateFile, JSON.stringify({ ...state, deviceId: 'another' }));
  expect(client('verify').stderr).toContain('another device');
  writeFileSync(stateFile, JSON.stringify({ ...state, token: state.token.replace('.e', '.f') }));
  expect(client('verify').stderr).toContain('not signed by the shop');
});
