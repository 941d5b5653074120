import path from 'node:path';
import type { Page } from '@playwright/test';
import { decodeJwt } from 'jose';
import { serveSite } from '../../examples/site-server.js';
import {
  button,
  checkOut,
  choose,
  giveAddress,
  heading,
  keys,
  priceBlock,
} from '../catalogue/steps';
import { run, test } from '../production/packed';
import { temporaryFolder } from '../support/command';
import { checkoutFrame, expectAccessible, interactive, payByCard, signUp } from '../support/pages';
import { expect, newEmail } from '../support/test';
import { a350, editJson, makeItOurs } from './own-folder';

test.describe.configure({ timeout: 420_000 });

const name = 'Skyline & <Sons>';
const purple = 'rgb(122, 31, 162)';

/** All that a person or a search engine reads, and where the links lead. */
async function expectOwnBrand(page: Page) {
  const read = await page.evaluate(() => [
    document.title,
    document.body.innerText,
    ...[...document.querySelectorAll('meta, a, img, link[rel=canonical]')].flatMap((element) =>
      ['content', 'href', 'alt', 'aria-label'].map((one) => element.getAttribute(one)),
    ),
    document.querySelector('[type="application/ld+json"]')?.textContent,
  ]);
  // The playground's snippet has the elements' names, which are the same under any brand.
  expect(read.join('\n').replace(/<\/?aerodeck-\w+|aerodeck-ready/g, ''), page.url()).not.toMatch(
    /aerodeck|⟦/i,
  );
  expect(read[0]).toContain(name);
}

test('from the packed package, a publisher sells a fourth aircraft under its own brand, with no build', async ({
  page,
  startShop,
  installed,
}) => {
  const dir = path.join(temporaryFolder(), 'shop');
  await run(installed.cwd, [installed.bin, 'init', dir, '--name', name]);
  makeItOurs(dir);
  const shop = await startShop({ SHOP_DIR: dir }, installed);
  const email = newEmail();

  await page.goto(shop.url);
  await expect(heading(page)).toHaveText(`Welcome to ${name} checkout.`);
  await expect(page.getByRole('banner').locator('img')).toHaveJSProperty('naturalWidth', 64);
  await interactive(page);
  await page.getByRole('link', { name: 'A350 Suite' }).click();
  await expect(page).toHaveURL(`${shop.url}/buy-skyline-sons-suite/A350`);
  await expect(priceBlock(page)).toContainText(`${name} A350 Suite€2,100.00`);
  await expect(page.getByText('The <b>long-haul</b> twin')).toBeVisible();
  await expect(button(page, 'Continue')).toHaveCSS('background-color', purple);
  await expectAccessible(page);
  await button(page, 'Continue').click();
  await checkOut(page);
  await giveAddress(page, email);
  await expect(checkoutFrame(page).getByLabel('Card number')).toBeVisible();
  await expect(checkoutFrame(page).locator('body')).not.toContainText(/aerodeck/i);
  await expectOwnBrand(page);
  await payByCard(page);
  const key = await keys(page).innerText();
  await expectOwnBrand(page);

  const body = { key, deviceId: 'pc', deviceName: 'Study PC' };
  const { token } = await shop.api('/api/activations', { body });
  expect(decodeJwt(token)).toMatchObject({ product: a350, aircraft: 'A359' });

  await page.getByRole('link', { name: 'Create your account' }).click();
  await expect(button(page, 'Create Account')).toHaveCSS('background-color', purple);
  await signUp(page, shop, email);
  await expect(page.getByText(key)).toBeVisible();
  await page.goto(`${shop.url}/buy-suite-nc-support-extension`);
  await expect(page.getByRole('main')).toContainText(`${name} A350 Suite`);

  await expect.poll(async () => JSON.stringify(await shop.mail(email))).toContain(key);
  const mail = await shop.mail(email);
  expect(mail.length).toBeGreaterThan(1);
  expect(JSON.stringify(mail)).not.toMatch(/aerodeck/i);
  expect(mail.find(({ text }) => text.includes(key)).text).toContain(name);

  const sitemap = await (await fetch(`${shop.url}/sitemap.xml`)).text();
  const listed = [...sitemap.matchAll(/<loc>(.*?)</g)].map(([, url]) => new URL(url).pathname);
  expect(listed).toContain('/buy-fms-trainer/A359');
  const others = '/cart /my /licenses /subscriptions /my/orders /my/security /demo /demo/embed';
  for (const address of [...listed, ...others.split(' '), `/buy/${a350}`]) {
    await page.goto(shop.url + address);
    await interactive(page);
    await expect(page.getByRole('main').getByText('Loading')).toHaveCount(0);
    await expectOwnBrand(page);
  }

  await test.step('the third platform is the only one of that aircraft, so it is chosen', async () => {
    await page.goto(`${shop.url}/buy-fms-trainer/A350`);
    await choose(page, 'Annual');
    await expect(priceBlock(page)).toContainText('Android FMS Trainer A350, Personal, annual');
    await expect(page.getByText('Android 14')).toBeVisible();
  });

  await test.step('an element follows the brand, unless its site sets a colour', async () => {
    const site = await serveSite({
      '/': `<!doctype html><link rel="icon" href="data:,"><script src="${shop.url}/embed.js"></script>
        <aerodeck-suite aircraft="A350" loading="eager"></aerodeck-suite>
        <div style="--aerodeck-accent:#123456"><aerodeck-suite loading="eager"></aerodeck-suite></div>`,
    });
    await page.goto(site.url);
    await expect(heading(page).first()).toHaveText(`${name} Suite user licence`);
    await expect(page.getByRole('img').first()).toHaveJSProperty('naturalWidth', 1280);
    await expect(button(page, 'Continue').first()).toHaveCSS('background-color', purple);
    await expect(button(page, 'Continue').nth(1)).toHaveCSS('background-color', 'rgb(18, 52, 86)');
    await page.goto('about:blank');
    site.close();
  });

  await test.step('a new name and a withdrawn aircraft leave the paths and the licence', async () => {
    editJson(dir, 'shop.json', (file) => (file.name = 'Northwind'));
    editJson(dir, 'catalogue.json', (file) => {
      file.aircraft.pop();
      file.products = file.products.filter(({ aircraft }) => aircraft !== 'A359');
    });
    await shop.restart();
    await page.goto(`${shop.url}/buy-skyline-sons-suite`);
    await expect(priceBlock(page)).toContainText('Northwind B737 Suite');
    await expect(page.getByRole('radio')).toHaveCount(3);
    await page.goto(`${shop.url}/licenses`);
    await expect(page.getByText(key)).toBeVisible();
    expect(await shop.api('/api/activations/refresh', { body })).toHaveProperty('token');
  });
});
