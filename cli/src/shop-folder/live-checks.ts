import path from 'node:path';
import { legalPages } from './legal-pages';
import { listPages } from './list-pages';
import type { OpenFolder } from './open-folder';
import type { ShopFile } from './read-brand';
import type { Goods } from './read-goods';
import { nameField } from './read-json';
import type { Page } from './read-pages';

const sampleNotice = /This\s+is\s+sample\s+text/;
const sampleAddress = /\bSample (Street|Town)\b/;

/** What `init` copied, and no paying customer may meet. */
export function refuseSampleContent(
  { dir, findings }: OpenFolder,
  { shop, goods, pages }: { shop?: ShopFile; goods?: Goods; pages: Map<string, Page> },
): void {
  const advice = 'Live payments need your own.';
  if (shop?.company.address.some((line) => sampleAddress.test(line))) {
    const fault = findings.faultsIn(path.join(dir, 'shop.json'));
    fault('company.address', `It is still the sample's. ${advice}`);
  }
  for (const { name, file } of listPages(dir)) {
    const isLegal = legalPages.some(([legal]) => legal === name);
    if (isLegal && sampleNotice.test(pages.get(name)?.html ?? '')) {
      findings.faultsIn(file)('', `It still says that it is sample text. ${advice}`);
    }
  }
  if (goods?.format !== 2) return;
  goods.catalogue.products.forEach(({ download }, index) => {
    if (!new URL(download.url).hostname.endsWith('.example')) return;
    const field = nameField(goods.catalogue, ['products', index, 'download', 'url']);
    findings.faultsIn(goods.file)(field, `${download.url} leads nowhere. ${advice}`);
  });
}
