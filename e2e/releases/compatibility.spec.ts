import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { unpackDataDir } from '../stored-data/archive';
import { root, temporaryFolder } from '../support/command';
import { buildIn, copyModule, copyPackage, editFile, release, servedVersion } from './builds';
import { expect, test } from './test';

test('a shell whose formatPrice takes an object is refused, for today’s modules and the released ones', async ({
  startShop,
}) => {
  test.slow();
  const dir = copyModule('shell');
  editFile(path.join(copyPackage(dir, 'shared-domain'), 'src/core/money.ts'), (text) =>
    text.replace('(cents: number', '({ cents }: { cents: number }'),
  );
  editFile(path.join(copyPackage(dir, 'shared-ui'), 'src/price.tsx'), (text) =>
    text.replace('formatPrice(amount)', 'formatPrice({ cents: amount })'),
  );
  const [shop, dist] = await Promise.all([startShop(), buildIn(dir)]);
  const { version } = await release(shop, 'publish', dist);
  const refusal = async (module: string) =>
    `${module} ${await servedVersion(shop, module)} imports formatPrice from @aerodeck/shared-domain, but in shell ${version} formatPrice(argument 1) must be { cents }, but is given as number`;

  const checked = await shop.cli('release', 'check', dist);
  expect(checked.status).toBe(1);
  expect(checked.stdout).toContain(await refusal('catalogue'));
  expect(checked.stdout).toContain(await refusal('account'));
  expect(checked.stdout).toContain(`shell ${version} cannot go live.`);

  const builds = unpackDataDir(path.join(root, 'e2e/released/8189f70.tar.br'));
  const released = await Promise.all(
    readdirSync(builds).map((folder) => release(shop, 'publish', path.join(builds, folder))),
  );
  const names = released.flatMap((build) => [build.module, build.version]);
  const promoted = await shop.cli('release', 'promote', 'shell', version, ...names);
  expect(promoted.status).toBe(1);
  expect(promoted.stderr).toContain(
    `catalogue ${names[names.indexOf('catalogue') + 1]} imports formatPrice`,
  );
});

test('the operator tests a server before the upgrade, and a team a build against its document', async ({
  startShop,
}) => {
  const shop = await startShop();
  expect(await release(shop, 'check', '--server')).toMatchObject({ compatible: true });

  const document = await shop.api('/api/openapi.json');
  const page =
    document.paths['/api/licences'].get.responses[200].content['application/json'].schema;
  page.properties.licences.items = { type: 'string' };
  const file = path.join(temporaryFolder(), 'openapi.json');
  writeFileSync(file, JSON.stringify(document));

  for (const subject of ['--server', path.join(root, 'mfe-account/dist')]) {
    const { status, stdout } = await shop.cli('release', 'check', subject, '--openapi', file);
    expect(stdout).toMatch(
      /account \S+ relies on GET \/api\/licences, but in the API answer\.licences\[\] is string/,
    );
    expect(status).toBe(1);
  }
});

test('a type error fails the build', async () => {
  const dir = copyModule('mfe-catalogue');
  editFile(path.join(dir, 'src/pages/home.tsx'), (text) => `const shown: string = 3;\n${text}`);
  await expect(buildIn(dir)).rejects.toThrow(
    "src/pages/home.tsx(1,7): error TS2322: Type 'number' is not assignable to type 'string'.",
  );
  expect(existsSync(path.join(dir, 'dist'))).toBe(false);
});
