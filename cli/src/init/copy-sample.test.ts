import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { readShopFolder } from '../shop-folder/shop-folder';
import { emptyFolder, sampleDir } from '../testing/edited-shop';
import { copySample } from './copy-sample';

test('a new folder has the name and the slug, and nothing of the sample brand', async () => {
  const name = 'Ærø "Flüg" $& Sims';
  const { dir, files } = copySample(sampleDir, path.join(emptyFolder(), 'a/b'), { name });
  for (const file of files) {
    expect(file + readFileSync(path.join(dir, file), 'latin1')).not.toMatch(/aerodeck/i);
  }
  const { catalogue, shopfront, warnings } = await readShopFolder({ SHOP_DIR: dir }, sampleDir);
  expect(shopfront.brand).toMatchObject({ name, slug: 'aero-flug-sims' });
  expect(catalogue.products[2].key).toBe('aero-flug-sims-suite-b737-annual');
  expect(warnings).toEqual([]);
});

test.each([
  [{ name: 'Небо 737' }, 'Add --slug'],
  [{ name: 'Sky', slug: 'Sky Sims' }, '--slug: Use small letters'],
  [{ name: ' ' }, '--name: Give a name'],
])('%j is refused', (wanted, message) => {
  expect(() => copySample(sampleDir, emptyFolder(), wanted)).toThrow(message);
});

test('a folder with one of the files is left as it is', () => {
  const dir = emptyFolder();
  writeFileSync(path.join(dir, 'shop.json'), 'mine');
  expect(() => copySample(sampleDir, dir, { name: 'Sky' })).toThrow('has shop.json');
  expect(readdirSync(dir)).toEqual(['shop.json']);
});
