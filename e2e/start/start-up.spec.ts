import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { root, runCommand, temporaryFolder, type Env } from '../support/command';
import { freePort } from '../support/ports';
import { expect, test } from '../support/test';

test.use({ baseURL: undefined });

/** Starts a shop that must fail, and gives the one line that it prints. */
async function refusal(env: Env, cwd?: string) {
  const { status, stderr } = await runCommand(
    ['start'],
    { PORT: `${await freePort()}`, ...env },
    { cwd },
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/^aerodeck: .+\n$/);
  return stderr;
}

function fileWith(text: string, name = 'catalogue.json') {
  const file = path.join(temporaryFolder(), name);
  writeFileSync(file, text);
  return file;
}

for (const [owner, offset] of [
  ['shop', 0],
  ['sandbox', 1],
] as const) {
  test(`a taken port of the ${owner} stops start-up with one line`, async () => {
    const port = await freePort();
    const occupant = createServer().listen(port + offset, '127.0.0.1');
    await once(occupant, 'listening');
    expect(await refusal({ PORT: `${port}` })).toContain(`Port ${port + offset} is in use`);
    occupant.close();
  });
}

test('a missing, malformed or wrong catalogue stops start-up with one line', async () => {
  const catalogue = JSON.parse(
    readFileSync(path.join(root, 'shared-domain/catalogue.json'), 'utf8'),
  );
  catalogue.products[0].items[0].amount = -1;
  const wrong = fileWith(JSON.stringify(catalogue));
  const malformed = fileWith('{\n"products":\n}');

  expect(await refusal({ CATALOGUE_FILE: 'nowhere.json' })).toContain('nowhere.json');
  expect(await refusal({ CATALOGUE_FILE: malformed })).toContain(malformed);
  expect(await refusal({ CATALOGUE_FILE: wrong })).toContain('amount');
});

test('a second process on the same folder stops, and the first goes on', async ({ shop }) => {
  expect(await refusal({ DATA_DIR: shop.dataDir })).toMatch(/is in use by process \d+/);
  expect(await shop.api('/readyz')).toEqual({ status: 'ok' });
});

test('catalogue sync needs only the port and folder of a running start', async ({ shop }) => {
  const text = readFileSync(path.join(root, 'shared-domain/catalogue.json'), 'utf8');
  const CATALOGUE_FILE = fileWith(text.replace('299500', '309500'));
  const env = { PORT: shop.env.PORT, DATA_DIR: shop.dataDir, CATALOGUE_FILE };
  const dryRun = ['catalogue', 'sync', '--dry-run', '--json'];

  const { changes } = JSON.parse((await runCommand(dryRun, env)).stdout);
  expect(changes).toMatchObject([{ action: 'create', amount: 309_500, paddleId: null }]);
  expect(
    await runCommand(dryRun, { ...env, ADMIN_TOKEN: 'not-the-token-of-this-shop' }),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('refuses this ADMIN_TOKEN'),
  });
});

test('a DATA_DIR that is a file stops start-up with one line', async () => {
  expect(await refusal({ DATA_DIR: fileWith('') })).toContain('Cannot write to DATA_DIR');
});

test('settings come from .env, and the environment wins', async () => {
  const folder = path.dirname(fileWith('PORT=never\nSHOP_URL=shop.example\n', '.env'));
  expect(await refusal({}, folder)).toContain('SHOP_URL must be an address');
});

test("start does not run on a real shop's settings", async () => {
  expect(await refusal({ PADDLE_ENVIRONMENT: 'test' })).toContain('aerodeck serve');
});

test('every command has help, and a mistyped one fails', async () => {
  async function commandsUnder(...names: string[]): Promise<string[]> {
    const { status, stdout } = await runCommand([...names, '--help']);
    expect(status).toBe(0);
    expect(stdout).toContain(`Usage: ${['aerodeck', ...names].join(' ')}`);
    const listed = stdout.split('Commands:')[1]?.match(/(?<=^ {2})(?!help\b)[\w-]+/gm) ?? [];
    const below = await Promise.all(listed.map((name) => commandsUnder(...names, name)));
    return [names.join(' '), ...below.flat()];
  }
  expect(await commandsUnder()).toEqual(
    expect.arrayContaining(['start', 'serve', 'doctor', 'catalogue sync', 'release promote']),
  );
  expect(await runCommand(['strat'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Did you mean start?'),
  });
});
