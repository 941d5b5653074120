import { readFileSync } from 'node:fs';
import { sampleBrand } from '@aerodeck/api';
import { expect, test } from '@jest/globals';
import { EditedShop, releasedCatalogue, sampleDir } from '../testing/edited-shop';
import { readShopFolder } from './shop-folder';

const svg = (width, height) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"></svg>`;
const withShop = (fields) =>
  new EditedShop().edit('shop.json', (shop) => Object.assign(shop, fields));

test('the sample yields the released catalogue and the default brand, with no warning', async () => {
  const { catalogue, shopfront, pictures, warnings } = await readShopFolder({}, sampleDir);
  expect(catalogue).toEqual(JSON.parse(readFileSync(releasedCatalogue, 'utf8')));
  expect(shopfront.brand).toMatchObject(sampleBrand);
  expect(warnings).toEqual([]);
  for (const { image } of catalogue.products) {
    expect(shopfront.pictures[image]).toMatch(/^\/_shop\/pictures\/[a-z\d-]+-[\da-f]{8}\.svg$/);
    expect(pictures.get(shopfront.pictures[image]).type).toBe('image/svg+xml');
  }
});

test('a name and a slug are enough, in JSON with comments, and the name stays text', async () => {
  const shop = new EditedShop().write('shop.json', '{ // ours\n name: "A$& <b>", slug: "a", }');
  const { shopfront, catalogue } = await shop.read();
  expect(shopfront.brand.colours).toEqual(sampleBrand.colours);
  expect(shopfront.company).toEqual({ name: 'A$& <b>', address: [] });
  expect(catalogue.products[2].title).toBe('A$& <b> B737 Suite');
});

test('any CSS colour becomes #rrggbb', async () => {
  const colours = { accent: 'RebeccaPurple', text: 'rgb(0 0 0 / 80%)', muted: '#444' };
  expect((await withShop({ colours }).read()).shopfront.brand.colours).toEqual({
    accent: '#663399',
    onAccent: '#ffffff',
    text: '#333333',
    muted: '#444444',
  });
});

test.each([
  [svg(200, 100), 60],
  [svg(2000, 100), 160],
])('a logo is found in any letter case, and keeps its proportions', async (file, width) => {
  const shop = withShop({ logo: 'my logö' }).write('pictures/My Logö.SVG', file);
  shop.write('pictures/._My Logö.svg', '').write('pages/terms.md~', '');
  expect((await shop.read()).shopfront.brand.logo).toEqual({
    url: expect.stringMatching(/^\/_shop\/pictures\/my-logo-\w{8}\.svg$/),
    width,
    height: 30,
  });
});

test('a range is left out when none of its kind is on sale', async () => {
  const shop = new EditedShop().edit('catalogue.json', (file) => {
    file.products = file.products.filter(({ kind }) => kind === 'trainer');
  });
  const { shopfront, warnings } = await shop.read();
  expect([Object.keys(shopfront.ranges), warnings]).toEqual([['trainer'], []]);
});

test('the mistakes of all files are listed at once', async () => {
  const shop = withShop({ colours: { accent: '#ff9900' }, taglin: '' })
    .remove('pictures/suite-b38m.svg')
    .write('pages/cart.md', '# Cart');
  const { message } = await shop.read().catch((error) => error);
  for (const line of [
    'shop.json: taglin: There is no such field.',
    'shop.json: colours.accent: #ff9900 on white (#ffffff) has a contrast of 2.14, and needs 4.5',
    'catalogue.json: products[3].image (aerodeck-suite-b38m-annual): ',
    'cart.md: The shop itself uses /cart.',
  ]) {
    expect(message).toContain(line);
  }
});

test.each([
  ['line 2, column 12', (shop) => shop.write('shop.json', '{\n"name":"A" "slug":"a"}')],
  ['shop.json: There is no such file', (shop) => shop.remove('shop.json')],
  ['it is empty', (shop) => shop.write('pictures/logo.svg', '')],
  ['it is damaged', (shop) => shop.write('pictures/logo.svg', svg(1, 1).slice(0, -3))],
  ['larger than 5 MB', (shop) => shop.write('pictures/logo.svg', svg(1, 1).padEnd(6e6))],
  ['could be hud.png or hud.svg', (shop) => shop.write('pictures/hud.png', 'x')],
  ['take no SVG', () => withShop({ sharePicture: 'logo' })],
  ['on the tint of accent', () => withShop({ colours: { accent: '#767676' } })],
  ['colours.onAccent', () => withShop({ colours: { onAccent: 'black' } })],
  ['Give a CSS colour', () => withShop({ colours: { text: 'darkish' } })],
])('a folder is refused for: %s', async (message, spoil) => {
  await expect(spoil(new EditedShop()).read()).rejects.toThrow(message);
});

test('real mail never shows the sample address, and live payments refuse sample content', async () => {
  const real = await readShopFolder({ PADDLE_ENVIRONMENT: 'test' }, sampleDir);
  expect(real.shopfront.company.address).toEqual([]);

  const live = { PADDLE_ENVIRONMENT: 'live', TERMS_URL: 'https://a.example' };
  const { message } = await new EditedShop().read(live).catch((error) => error);
  expect(message).toMatch(/company\.address.*privacy\.md.*products\[0\]\.download\.url/s);
  expect(message).not.toContain('terms.md');

  const links = ['PRIVACY_URL', 'REFUNDS_URL', 'IMPRINT_URL'].map((name) => [name, live.TERMS_URL]);
  const released = { ...live, ...Object.fromEntries(links), CATALOGUE_FILE: releasedCatalogue };
  expect((await readShopFolder(released, sampleDir)).warnings).toEqual([]);
});
