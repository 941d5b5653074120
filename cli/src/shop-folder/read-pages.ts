import type { TrainerPlatform } from '@aerodeck/shared-domain';
import type { Settings } from '../settings/schema';
import { sandboxSupportUrl } from '../settings/sandbox-defaults';
import { readText } from './files';
import { legalPages } from './legal-pages';
import { listPages } from './list-pages';
import type { OpenFolder } from './open-folder';
import type { ShopFile } from './read-brand';
import { renderMarkdown } from './render-markdown';

export interface Page {
  name: string;
  title: string;
  description: string;
  /** Without the title's heading. */
  html: string;
}

interface Context {
  settings: Partial<Settings>;
  shop?: ShopFile;
  platforms: TrainerPlatform[];
}

/** The first segments of the shell's, the console's and the server's paths. */
const taken = `api buy buy-fms-trainer buy-suite-nc-support-extension cart console demo embed
  extend-support-subscription extending-support-subscriptions healthz licenses metrics modules my
  my-extend-support-subscription order pay readyz sign-in subscriptions`.split(/\s+/);

export function readPages(folder: OpenFolder, context: Context): Map<string, Page> {
  const { settings, shop, platforms } = context;
  const reserved = [
    ...taken,
    `buy-${shop?.brand.slug}-suite`,
    ...['win', 'ios', ...platforms.map(({ code }) => code.toLowerCase())].map(
      (code) => `${code}-fms-trainer-system-requirements`,
    ),
  ];
  const replaced = new Map<string, string>(
    legalPages.flatMap(([name, setting]) => (settings[setting] ? [[name, settings[setting]]] : [])),
  );
  const files = listPages(folder.dir).filter(({ name }) => !replaced.has(name));
  const links = new Map([...files.map(({ name }) => [name, `/${name}`] as const), ...replaced]);
  const values = shop && placeholders(shop, settings);

  const pages = new Map<string, Page>();
  for (const { name, file } of files) {
    const [fault, warn] = [folder.findings.faultsIn(file), folder.findings.warningsIn(file)];
    if (!/^[a-z\d][\w-]{0,79}$/.test(name)) {
      fault('', 'Its name is its address, so use only a to z, digits and hyphens.');
    }
    if (reserved.includes(name)) fault('', `The shop itself uses /${name}. Rename the file.`);
    if (pages.has(name)) fault('', `Another file is the page /${name} too.`);
    const text = readText(file, fault);
    if (text === undefined) continue;
    const page = renderMarkdown(text, { values, links, pictures: folder.pictures, fault, warn });
    if (!page.title) fault('', 'It needs a title: a line such as "# Terms".');
    pages.set(name, { name, ...page });
  }
  return pages;
}

function placeholders(
  { brand, company }: ShopFile,
  settings: Partial<Settings>,
): Map<string, string> {
  return new Map([
    ['brand', brand.name],
    ['company.name', company.name],
    ['company.address', company.address.join('\n')],
    ['company.email', company.email],
    ['company.registration', company.registration],
    ['company.vatNumber', company.vatNumber],
    ['supportUrl', settings.SUPPORT_URL ?? sandboxSupportUrl(brand)],
  ]);
}
