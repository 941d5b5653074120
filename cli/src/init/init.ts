import { sampleShopDir } from '../bundled';
import { printData, type JsonOption } from '../output';
import { copySample } from './copy-sample';

export function init(dir: string, options: JsonOption & { name: string; slug?: string }): void {
  const quoted = /^[\w./-]+$/.test(dir) ? dir : `'${dir.replaceAll("'", "'\\''")}'`;
  printData(
    options,
    copySample(sampleShopDir, dir, options),
    ({ name, slug }) => `The shop of ${name} is in ${dir}. Its Suites are at /buy-${slug}-suite.

Run it:

  SHOP_DIR=${quoted} aerodeck start

Then make it yours, and restart to see each change. docs/shop.md describes the files.

  shop.json       Colours, logo and company details
  catalogue.json  Aircraft, products, prices and download links
  pictures/       The logo and the products' pictures
  pages/          About, support and the legal pages, which hold sample text`,
  );
}
