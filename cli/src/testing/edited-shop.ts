import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from '@jest/globals';
import type { Settings } from '../settings/schema';
import type { CatalogueFile } from '../shop-folder/catalogue-schemas';
import { readShopFolder, type ShopFolder } from '../shop-folder/shop-folder';

const domain = fileURLToPath(new URL('../../../shared-domain', import.meta.url));
export const sampleDir = path.join(domain, 'sample-shop');
export const releasedCatalogue = path.join(domain, 'catalogue.json');

const root = mkdtempSync(path.join(tmpdir(), 'aerodeck-shops-'));
afterAll(() => rmSync(root, { recursive: true }));

export const emptyFolder = (): string => mkdtempSync(path.join(root, 'shop-'));

/** A copy of the sample, to edit as a publisher would. */
export class EditedShop {
  readonly dir = emptyFolder();

  constructor() {
    cpSync(sampleDir, this.dir, { recursive: true });
  }

  write(file: string, contents: string | Buffer): this {
    writeFileSync(path.join(this.dir, file), contents);
    return this;
  }

  remove(file: string): this {
    rmSync(path.join(this.dir, file), { recursive: true });
    return this;
  }

  edit(file: string, change: (data: CatalogueFile) => unknown): this {
    const data = JSON.parse(readFileSync(path.join(this.dir, file), 'utf8')) as CatalogueFile;
    change(data);
    return this.write(file, JSON.stringify(data));
  }

  read(settings: Partial<Settings> = {}): Promise<ShopFolder> {
    return readShopFolder({ SHOP_DIR: this.dir, ...settings }, sampleDir);
  }
}
