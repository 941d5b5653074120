import { once } from 'node:events';
import { createServer } from 'node:http';
import path from 'node:path';
import { remote } from '../../federation/src/testing/builds';
import { root, runCommand } from '../support/command';
import { send } from '../support/shop-client';
import { startShop, type Shop } from '../support/test';
import { relabel, release, servedVersion, untilServed, writeBuild } from './builds';
import { expect, test } from './test';

// One shop serves the file, and each test leaves it as the next can use it.
test.describe.configure({ mode: 'default' });

let shop: Shop;
let account: Awaited<ReturnType<typeof createTeam>>;
let catalogue: typeof account;

/** A team's pipeline: an empty folder, the token and the shop's address. */
async function createTeam(module: string, name = `${module}-team`) {
  const created = await shop.cli('tokens', 'create', name, '--module', module, '--json');
  const env = { AERODECK_TOKEN: JSON.parse(created.stdout).token, SHOP_URL: shop.url };
  const team = { ...shop, env, cli: (...args: string[]) => runCommand(args, env) };
  const build = (version: string) => relabel(path.join(root, `mfe-${module}/dist`), version);
  return {
    ...team,
    build,
    publish: (version: string) => release(team, 'publish', build(version)),
  };
}

const refusal = (text: string) => ({ status: 1, stderr: expect.stringContaining(text) });

test.beforeAll(async () => {
  shop = await startShop();
  [account, catalogue] = await Promise.all([createTeam('account'), createTeam('catalogue')]);
});
test.afterAll(() => shop.close());

test('only its own token rolls a module back, and history has that name', async () => {
  const first = await servedVersion(shop, 'account');
  const dist = account.build('2.0.0');
  expect(await release(account, 'check', dist)).toMatchObject({ compatible: true });
  await release(account, 'publish', dist);
  const { url } = await release(account, 'preview', 'account', '2.0.0', '--path', '/my');
  expect((await fetch(url, { redirect: 'manual' })).headers.get('location')).toBe('/my');
  await release(account, 'promote', 'account', '2.0.0');
  await untilServed(shop, 'account', '2.0.0');

  const rollback = ['rollback', 'account', '--who', 'catalogue-team'];
  expect(await catalogue.cli('release', ...rollback)).toMatchObject(
    refusal('The token catalogue-team is for catalogue, not for account.'),
  );
  await release(account, ...rollback);
  await untilServed(shop, 'account', first);
  const { stdout } = await catalogue.cli('release', 'history', '--limit', '1');
  expect(stdout).toMatch(/account-team \(token\) +roll back account from 2\.0\.0/);
});

test('two teams roll out at once', async () => {
  const teams = Object.entries({ account, catalogue });
  const rollouts = teams.map(async ([module, team]) => {
    await team.publish('3.0.0');
    const pace = ['--steps', '50', '--hold', '0', '--visitors', '1'];
    return release(team, 'rollout', module, '3.0.0', ...pace);
  });
  const live = async () =>
    (await shop.api('/api/admin/releases/live', { token: shop.adminToken })).release;
  await expect.poll(async () => (await live()).canaries.length, { timeout: 30_000 }).toBe(2);

  await expect
    .poll(async () => {
      for (const [module] of teams) {
        const body = { module, version: '3.0.0', failed: false };
        await send(`${shop.url}/_release/reports`, { body });
      }
      return (await live()).canaries;
    })
    .toEqual([]);
  expect(await Promise.all(rollouts)).toMatchObject(teams.map(() => ({ outcome: 'completed' })));
  expect((await release(account, 'status')).modules).toMatchObject({
    account: { version: '3.0.0' },
    catalogue: { version: '3.0.0' },
  });
});

test('a rollback whose answer is lost says how to repeat it safely', async () => {
  for (const version of ['4.0.0', '5.0.0']) {
    await account.publish(version);
    await release(account, 'promote', 'account', version);
  }
  const losesAnswers = createServer(async (request) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    await send(shop.url + request.url, { body, token: account.env.AERODECK_TOKEN });
    request.socket.destroy();
  });
  await once(losesAnswers.listen(0, '127.0.0.1'), 'listening');
  const SHOP_URL = `http://127.0.0.1:${losesAnswers.address().port}`;
  const lost = await runCommand(['release', 'rollback', 'account'], { ...account.env, SHOP_URL });
  losesAnswers.close();
  expect(lost).toMatchObject(refusal(`The shop at ${SHOP_URL} does not answer`));

  expect(lost.stderr).toContain('add --from <version>');
  const repeated = await release(account, 'rollback', 'account', '--from', '5.0.0');
  expect(repeated.changed).toBe(false);
  const { release: further } = await release(account, 'rollback', 'account');
  expect(further.what).toContain('roll back account from 4.0.0');
});

test("a team's token runs none of the operator's commands", async () => {
  const commands = [
    ['licences', 'export'],
    ['tokens', 'create', 'mine', '--module', 'auth'],
    ['release', 'prune'],
    ['release', 'publish', '--bundled'],
    ['release', 'promote', 'account', '1.0.0', '--openapi', 'mine.json'],
  ];
  expect(await Promise.all(commands.map((words) => account.cli(...words)))).toMatchObject([
    refusal('This needs the ADMIN_TOKEN'),
    refusal('This needs the ADMIN_TOKEN'),
    refusal('prune is for the operator'),
    refusal('--bundled is for the operator'),
    refusal('--openapi is for the operator'),
  ]);
});

test('a team brings a new module, retires it and brings it back, until its token is revoked', async () => {
  const news = await createTeam('news');
  await release(news, 'publish', writeBuild(remote('news', '1.0.0')));
  await release(news, 'promote', 'news', '1.0.0');
  await release(news, 'retire', 'news');
  expect((await release(news, 'status')).retired).toEqual({ news: '1.0.0' });
  expect((await release(news, 'promote', 'news', '1.0.0')).release.retired).toEqual({});
  expect(await account.cli('release', 'retire', 'account')).toMatchObject(
    refusal('needs the module account'),
  );

  await shop.cli('tokens', 'revoke', 'news-team');
  expect(await news.cli('release', 'status')).toMatchObject(refusal('news-team is revoked'));
  expect((await shop.cli('tokens', 'list')).stdout).toMatch(/^news-team +news( +\S+Z){3}$/m);
});
