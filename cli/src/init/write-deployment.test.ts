import { execFileSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { readSettingsFile } from '../settings/read-settings';
import { emptyFolder, sampleDir } from '../testing/edited-shop';
import { copySample } from './copy-sample';
import { writeDeployment } from './write-deployment';

const templates = fileURLToPath(new URL('../../../deploy', import.meta.url));
const newShop = () => copySample(sampleDir, emptyFolder(), { name: 'Sky' }).dir;

test('each folder gets secrets of its own, which only its owner can read', () => {
  const files = [newShop(), newShop()].map((dir) => writeDeployment(templates, dir).settingsFile);
  const secrets = files.flatMap((file) => {
    expect(statSync(file).mode & 0o777).toBe(0o600);
    const { SHOP_DIR, ...others } = readSettingsFile(file);
    return Object.values(others);
  });
  expect(secrets).toEqual(Array(8).fill(expect.stringMatching(/^[\w-]{43}$/)));
  expect(new Set(secrets).size).toBe(8);
});

test('only addresses and the vendors’ values are missing, and the file has a place for each', () => {
  const dir = newShop();
  const { missing, settingsFile } = writeDeployment(templates, dir);
  const given = {
    SHOP_URL: 'https://shop.example',
    PADDLE_ENVIRONMENT: 'test',
    PADDLE_API_KEY: 'key',
    PADDLE_CLIENT_TOKEN: 'test_token',
    PADDLE_WEBHOOK_SECRETS: 'secret',
    SMTP_URL: 'smtps://mail.example',
    MAIL_FROM: 'Sky <shop@shop.example>',
    SUPPORT_URL: 'https://shop.example/support',
    COGNITO_USER_POOL_ID: 'eu-west-1_Pool',
    COGNITO_CLIENT_ID: 'client',
  };
  expect(missing).toEqual(Object.keys(given).map((name) => `${name} is not set.`));
  for (const [name, value] of Object.entries(given)) {
    expect(readFileSync(settingsFile, 'utf8')).toContain(name);
    appendFileSync(settingsFile, `${name}=${value}\n`);
  }
  expect(writeDeployment(templates, dir).missing).toEqual([]);
});

test('a second run changes no file', () => {
  const dir = newShop();
  const { written } = writeDeployment(templates, dir);
  writeFileSync(path.join(dir, 'compose.yaml'), 'mine');
  const read = () => [...written, '.gitignore'].map((name) => readFileSync(path.join(dir, name)));
  const before = read();
  expect(writeDeployment(templates, dir)).toMatchObject({ written: [], kept: written });
  expect(read()).toEqual(before);
});

test.each([undefined, 'notes.txt'])('git leaves the settings out, given the rules %j', (rules) => {
  const dir = newShop();
  if (rules) for (const name of ['.gitignore', rules]) writeFileSync(path.join(dir, name), rules);
  writeDeployment(templates, dir);
  const git = (...args) => execFileSync('git', args, { cwd: dir, stdio: 'pipe' }).toString();
  git('init');
  const seen = git('ls-files', '--others', '--exclude-standard').split('\n');
  expect(seen).toContain('compose.yaml');
  expect(seen.filter((name) => ['.env', 'notes.txt'].includes(name))).toEqual([]);
});

test('a folder that is no shop gets nothing', () => {
  const dir = emptyFolder();
  expect(() => writeDeployment(templates, dir)).toThrow('has no shop.json');
  expect(readdirSync(dir)).toEqual([]);
});

test('no setting is lost to what an editor adds to the file', () => {
  const file = path.join(emptyFolder(), '.env');
  writeFileSync(file, "\uFEFFPORT=80\r\nSHOP_URL= \r\n  # A note\r\nSMTP_URL='smtp://a:$#@b'\r\n");
  expect(readSettingsFile(file)).toEqual({ PORT: '80', SMTP_URL: 'smtp://a:$#@b' });
});

test('a stray line swallows no setting, and a sender keeps its quoted name', () => {
  const file = path.join(emptyFolder(), '.env');
  const MAIL_FROM = '"Sky, Inc." <shop@shop.example>';
  writeFileSync(file, `PORT=80\n\nFrom Paddle\n# A note\nMAIL_FROM=${MAIL_FROM}\n`);
  expect(readSettingsFile(file)).toEqual({ PORT: '80', MAIL_FROM });
});
