import { deployDir, sampleShopDir } from '../bundled';
import { printData, type JsonOption } from '../output';
import { copySample } from './copy-sample';
import { writeDeployment, type Deployment } from './write-deployment';

export function init(dir: string, options: JsonOption & { name: string; slug?: string }): void {
  const quoted = /^[\w./-]+$/.test(dir) ? dir : `'${dir.replaceAll("'", "'\\''")}'`;
  const shop = copySample(sampleShopDir, dir, options);
  printData(
    options,
    { ...shop, ...writeDeployment(deployDir, dir) },
    (made) => `The shop of ${made.name} is in ${dir}. Its Suites are at /buy-${made.slug}-suite.

Run it:

  SHOP_DIR=${quoted} aerodeck start

Then make it yours, and restart to see each change. docs/shop.md describes the files.

  shop.json       Colours, logo and company details
  catalogue.json  Aircraft, products, prices and download links
  pictures/       The logo and the products' pictures
  pages/          About, support and the legal pages, which hold sample text

${describeDeployment(made)}`,
  );
}

export function initDeployment(dir: string, options: JsonOption): void {
  printData(options, writeDeployment(deployDir, dir), describeDeployment);
}

function describeDeployment({ settingsFile, written, kept, missing }: Deployment): string {
  const names = written.map((name) => (name === '.env' ? '.env with fresh secrets' : name));
  return [
    'To go live, follow docs/deploying.md in that folder.',
    ...(names.length > 0 ? [`Written for it: ${names.join(', ')}.`] : []),
    ...(kept.length > 0 ? [`There already, and left alone: ${kept.join(', ')}.`] : []),
    ...(missing.length > 0 ? [`Still to do in ${settingsFile}:\n`] : []),
    ...missing.map((fault) => `  ${fault}`),
  ].join('\n');
}
