import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { loadCatalogue } from './load-catalogue';

const bundled = readFileSync(
  new URL('../../../../shared-domain/catalogue.json', import.meta.url),
  'utf8',
);
const folder = mkdtempSync(join(tmpdir(), 'aerodeck-catalogue-'));
afterAll(() => rmSync(folder, { recursive: true }));

function load(text) {
  writeFileSync(join(folder, 'catalogue.json'), text);
  return loadCatalogue(join(folder, 'catalogue.json'));
}

test('the bundled catalogue loads whole, with or without a byte order mark', async () => {
  expect(await load(bundled)).toEqual(JSON.parse(bundled));
  expect(await load(`\uFEFF${bundled}`)).toEqual(JSON.parse(bundled));
});

test('a missing or broken file is named in one line', async () => {
  await expect(loadCatalogue(join(folder, 'none.json'))).rejects.toThrow(/^.*none\.json.*$/);
  await expect(load('{\n"a":\n}')).rejects.toThrow(/^.*catalogue\.json cannot be used.*$/);
});

test.each([
  ['products[0].items[0].amount', ({ suite }) => (suite.items[0].amount = 14.99)],
  ['product has no items', ({ suite }) => (suite.items = [])],
  ['"prise"', ({ suite }) => (suite.prise = 1)],
  ['download.url', ({ suite }) => (suite.download.url = 'javascript:alert(1)')],
  ['support-a320-annual has more than one amount', ({ suite }) => (suite.items[2].amount = 1)],
  ['names two products', ({ suite }) => (suite.aliases = ['aerodeck-suite-b738-annual'])],
  ['unknown add-on radar', ({ suite }) => (suite.offeredAddOns = ['radar'])],
  ['made for another aircraft', ({ suite }) => (suite.offeredAddOns = ['hud'])],
  ['exactly one recurring item', ({ suite }) => suite.items.pop()],
  ['item for the licence', ({ suite }) => suite.items.shift()],
  ['a tier from quantity 1', ({ trainer }) => trainer.items.shift()],
  ['two billing intervals', ({ trainer }) => (trainer.items[1].frequency = 'annual')],
  ['unknown discount', ({ discounts }) => discounts.pop()],
  ['discount above its price', ({ discounts }) => (discounts[0].amount = 200_000)],
  ['one discount a payment', ({ discounts }) => discounts.push({ ...discounts[0], code: 'more' })],
])('a catalogue is refused for: %s', async (message, spoil) => {
  const catalogue = JSON.parse(bundled);
  const [suite, trainer] = ['suite', 'trainer'].map((kind) =>
    catalogue.products.find((product) => product.kind === kind),
  );
  spoil({ suite, trainer, discounts: catalogue.discounts });
  await expect(load(JSON.stringify(catalogue))).rejects.toThrow(message);
});
