import { remote } from '../../federation/src/testing/builds';
import { servedVersion, untilServed } from '../releases/builds';
import { expect, test, type Shop } from '../support/test';
import { admin, confirm, expectUsable, openConsole } from './steps';

// It changes what is live, so it has a shop of its own.
test.use({ baseURL: undefined });

async function publish(shop: Shop, module: string, version: string, options = {}) {
  const { manifest, files } = remote(module, version, options);
  const all = [...files, ['manifest.json', Buffer.from(JSON.stringify(manifest))] as const];
  await admin(shop, `releases/modules/${module}/versions`, {
    files: Object.fromEntries(all.map(([name, bytes]) => [name, bytes.toString('base64')])),
  });
  return { module, version };
}

async function promote(...[shop, ...build]: Parameters<typeof publish>) {
  const versions = [await publish(shop, ...build)];
  await admin(shop, 'releases/changes', { kind: 'promote', versions });
}

test('an owner sees a failing version, rolls it back once, and is told why another cannot go', async ({
  page,
  startShop,
  allowErrors,
}) => {
  allowErrors(/(409|ERR_FAILED).*releases\/changes/);
  const shop = await startShop();
  await promote(shop, 'maps', '1.0.0');
  await promote(shop, 'maps', '2.0.0', { exposes: ['home', 'radar'] });
  await promote(shop, 'weather', '1.0.0');
  await promote(shop, 'weather', '2.0.0');
  await promote(shop, 'weather', '3.0.0', {
    needs: { exposes: [{ module: 'maps', expose: 'radar' }] },
  });
  const canary = await publish(shop, 'maps', '3.0.0', { exposes: ['home', 'radar'] });
  await admin(shop, 'releases/changes', { kind: 'canary', ...canary, percent: 10 });
  await untilServed(shop, 'weather', '3.0.0');
  await shop.api('/_release/reports', {
    body: { module: 'weather', version: '3.0.0', message: 'TypeError: No wind', frames: [] },
  });

  const owner = await openConsole(page, shop, 'owner', '/releases');
  const table = (name: string) => page.getByRole('table', { name });
  const weather = table('Live modules').getByRole('row', { name: 'weather' });
  await expect(weather).toContainText('Failed for 1 of 1 visitor');
  await expect(table('Errors of weather')).toContainText('TypeError: No wind');
  await expect(table('Canaries')).toContainText('10%');
  await expectUsable(page);

  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Withdraw maps' }).press('Enter');
  await expect(dialog).toContainText('get 2.0.0 in place of 3.0.0');
  await page.keyboard.type('Too slow');
  await page.keyboard.press('Enter');
  await expect(page.locator(':focus')).toHaveText('Every visitor now gets maps 2.0.0.');
  await expect(table('Canaries')).toBeHidden();

  await test.step('a rollback that would break another module is refused', async () => {
    const problem = 'weather 3.0.0 needs radar';
    await page.getByRole('button', { name: 'Roll back maps' }).click();
    await expect(dialog.getByRole('listitem')).toContainText(problem);
    await dialog.getByLabel('Reason').fill('Wrong colours');
    await dialog.getByRole('button', { name: 'Roll back' }).click();
    await expect(dialog.getByRole('alert')).toContainText(`Refused: ${problem}`);
    await expectUsable(page);
    await page.keyboard.press('Escape');
  });

  await test.step('after a lost reply, confirming again goes back no further', async () => {
    await page.route('**/releases/changes', (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await page.getByRole('button', { name: 'Roll back weather' }).click();
    await expect(dialog).toContainText('Every visitor gets 2.0.0 in place of 3.0.0');
    await dialog.getByLabel('Reason').fill('No wind');
    await dialog.getByRole('button', { name: 'Roll back' }).click();
    await expect(dialog.getByRole('alert')).toContainText('could not be reached');
    await confirm(page, 'Roll back');
    await expect(page.locator(':focus')).toContainText('nothing more was changed');
  });

  await untilServed(shop, 'weather', '2.0.0');
  expect(await servedVersion(shop, 'maps')).toBe('2.0.0');
  await expect(table('Latest changes').getByRole('row').nth(1)).toContainText(
    `roll back weather from 3.0.0 to 2.0.0No wind${owner.email}`,
  );
});
