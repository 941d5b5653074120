import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { EditedShop, releasedCatalogue } from '../testing/edited-shop';

const edited = (change) => new EditedShop().edit('catalogue.json', change);

function raiseSupport({ products }) {
  for (const item of products.flatMap(({ items }) => items)) {
    if (item.priceId === 'support-b737-annual') item.amount = 15_000;
  }
}

function released(change) {
  const shop = new EditedShop().write('old.json', readFileSync(releasedCatalogue));
  shop.edit('old.json', change);
  return { shop, read: () => shop.read({ CATALOGUE_FILE: path.join(shop.dir, 'old.json') }) };
}

test.each([
  [/items \(aerodeck-suite-b737-annual\).* 12000, but .* 15000/, raiseSupport],
  [/aircraft \(aerodeck-suite-b38m-annual\): B38M is not/, (file) => file.aircraft.pop()],
  [/platform \(win-.*Windows is not/, (file) => file.platforms.pop()],
  [/aircraft\[3\].code: a320 already/, (file) => file.aircraft.push({ code: 'a320' })],
  [/aircraft\[0\].code: Use letters/, (file) => (file.aircraft[0].code = 'A 320')],
  [/configuration .*tells it apart/, (file) => (file.products[1].configuration = 'Neo-and-CEO')],
  [/configuration .*tells it apart/, (file) => delete file.products[1].configuration],
  [/same aircraft, platform, licence/, (file) => (file.products[6].licenceType = 'Personal')],
  [/ranges.trainer: It is missing/, (file) => delete file.ranges.trainer],
  [/defaultAircraft: B737 is not/, (file) => (file.ranges.suite.defaultAircraft = 'B737')],
  [/trainer.gallery\[0\].picture/, (file) => (file.ranges.trainer.gallery[0].picture = 'none')],
  [/terms \(aerodeck-suite-b737-annual\): It is missing/, (file) => delete file.products[2].terms],
  [/^[^\n]*format: It must be 2[^\n]*$/, (file) => delete file.format],
  [/offeredAddOns .*neo is part of/, (file) => (file.products[0].offeredAddOns = ['neo'])],
  [/costs 49 cents/, (file) => (file.products[6].items[0].amount = 49)],
  [/amount .*Give euro cents/, (file) => (file.products[6].items[0].amount = 49.99)],
  [/costs more from 10 seats/, (file) => (file.products[4].items[1].amount = 45_000)],
  [/names the unknown add-on neo/, (file) => file.products.pop()],
])('a catalogue is refused for %s', async (message, change) => {
  await expect(edited(change).read()).rejects.toThrow(message);
});

test('an aircraft needs only its code, and a platform its name', async () => {
  const { shopfront } = await edited((file) => {
    file.aircraft.push({ code: 'A359' });
    file.platforms.push({ name: 'macOS' });
  }).read();
  expect(shopfront.aircraft[3]).toEqual({ code: 'A359', family: 'A359', name: 'A359' });
  expect(shopfront.platforms[2]).toEqual({ name: 'macOS', code: 'macos', requirements: {} });
});

test('a stray explanation and a Suite with no support extension only warn', async () => {
  const { warnings } = await edited((file) => {
    file.ranges.suite.explanations.radar = 'Weather';
    file.products = file.products.filter(({ key }) => !key.includes('extension-b38m'));
  }).read();
  expect(warnings).toEqual([
    expect.stringContaining('"radar"'),
    expect.stringContaining('B38M has no support extension'),
  ]);
});

test("in format 1 the new checks only warn, and the sample's picture stands in", async () => {
  const { shopfront, pictures, warnings } = await released((file) => {
    raiseSupport(file);
    file.products[2].image = 'our-737';
  }).read();
  expect(warnings).toEqual([expect.stringMatching('15000'), expect.stringMatching('our-737')]);
  expect(shopfront.pictures['our-737']).toContain('/suite-b737-');
  expect(pictures.has(shopfront.pictures['our-737'])).toBe(true);
});

test("format 1 takes its words from the folder's catalogue, or else the sample's", async () => {
  const { shop, read } = released(() => undefined);
  shop.edit('catalogue.json', (file) => (file.aircraft[0].name = 'Ours'));
  expect((await read()).shopfront.aircraft[0].name).toBe('Ours');

  shop.write('catalogue.json', readFileSync(releasedCatalogue)).remove('pictures/hud.svg');
  const { shopfront, warnings } = await shop.read();
  expect([shopfront.aircraft[0].name, warnings]).toEqual(['A320 family', []]);
  expect(shopfront.pictures.hud).toBeDefined();
});

test('format 1 is held to the released schema and checks', async () => {
  const fourth = released((file) => (file.products[0].aircraft = 'A359'));
  await expect(fourth.read()).rejects.toThrow('old.json: products[0].aircraft');
  await expect(released((file) => file.discounts.pop()).read()).rejects.toThrow('unknown discount');
});
