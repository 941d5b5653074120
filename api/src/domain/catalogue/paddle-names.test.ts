import { expect, test } from '@jest/globals';
import { useShop } from '../../testing/test-shop';
import { sampleBrand } from '../shop';
import { productName } from './paddle-names';
import { syncCatalogue } from './sync-catalogue';

const t = useShop();
const named = (name) => ({ brand: { ...sampleBrand, name } });
const list = (kind) => t.paddle(`GET /${kind}?per_page=200`);
const find = async (kind, tag) =>
  (await list(kind)).find(({ custom_data }) => custom_data.shop_tag.split('/')[0] === tag);

function retitled(title) {
  const catalogue = structuredClone(t.options.catalogue);
  catalogue.products.find(({ key }) => key === 'hud').items[0].title = title;
  return { catalogue };
}

test.each([
  ['Air', 'Airbus Suite', 'Air Airbus Suite'],
  ['Sky & Co.', 'The SKY & Co. Suite', 'The SKY & Co. Suite'],
])('under %s, the item %s is the product %s', (brand, title, name) => {
  expect(productName(brand, { title })).toBe(name);
});

test('a new brand renames every product once, and a dry run only lists them', async () => {
  const products = await list('products');
  expect(products.filter(({ name }) => !name.startsWith('Aerodeck '))).toEqual([]);
  const options = { ...t.options, ...named('Nordlys') };

  const { renames, changes } = await syncCatalogue({ ...options, dryRun: true });
  expect([renames.length, changes]).toEqual([products.length, []]);
  expect(await list('products')).toEqual(products);

  expect((await syncCatalogue(options)).renames).toEqual(renames);
  expect((await find('products', 'add-on-hud')).name).toBe('Nordlys Head-up Display');
  await t.control('faults', { service: 'paddle', mode: 'down' });
  expect((await syncCatalogue(options)).renames).toBeUndefined();
});

test('a restart renames in the background, and tries again while Paddle is down', async () => {
  await t.restart({ ...named('Kestrel'), ...retitled('HUD') });
  await t.control('faults', { service: 'paddle', mode: 'down' });
  await expect(t.shop.jobs.run('catalogue')).rejects.toThrow();
  const lines = [{ product: 'hud', quantity: 1 }];
  expect((await t.call('POST /api/quotes', { body: { lines } })).status).toBe(200);

  await t.control('faults', { service: 'paddle', mode: 'normal' });
  await t.shop.jobs.run('catalogue');
  expect((await find('products', 'add-on-hud')).name).toBe('Kestrel HUD');
  expect((await find('prices', 'add-on-hud')).name).toBe('HUD');
});

test('a name changed by hand stays until ours changes', async () => {
  const { id } = await find('products', 'add-on-neo');
  await t.paddle(`PATCH /products/${id}`, { name: 'New engines' });
  await syncCatalogue({ ...t.options, ...retitled('Combiner') });
  expect((await find('products', 'add-on-neo')).name).toBe('New engines');
  await syncCatalogue({ ...t.options, ...named('Osprey') });
  expect((await find('products', 'add-on-neo')).name).toBe('Osprey neo add-on');
});

test('of the products that the released shop made, only the untouched are renamed', async () => {
  const names = { 'add-on-neo': 'neo add-on', 'suite-b737-licence': 'Our own words' };
  for (const [tag, name] of Object.entries(names)) {
    const { id } = await find('products', tag);
    await t.paddle(`PATCH /products/${id}`, { name, custom_data: { shop_tag: tag, sku: '7' } });
  }
  await syncCatalogue({ ...t.options, ...named('Merlin') });
  expect((await find('products', 'suite-b737-licence')).name).toBe('Our own words');
  expect(await find('products', 'add-on-neo')).toMatchObject({
    name: 'Merlin neo add-on',
    custom_data: { sku: '7' },
  });
});
