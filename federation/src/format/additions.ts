export const linkPlaces = ['header', 'footer', 'account-menu'] as const;
export type LinkPlace = (typeof linkPlaces)[number];

export interface AddedLink {
  place: LinkPlace;
  label: string;
  /** A path of the shop. */
  to: string;
  order?: number;
}

export interface AddedPage {
  /** As the router spells it: `/buy/:product/:quantity?`, `/my/*`. */
  pattern: string;
  /** The name of the expose. */
  page: string;
  title: string;
  description?: string;
  /** Keeps the page out of search engines and the sitemap. */
  noindex?: boolean;
}

/** What a module adds to the shop. It is data, so showing a link loads none of the module's code. */
export interface Additions {
  pages: AddedPage[];
  links: AddedLink[];
  extensions: { point: string; expose: string; order?: number }[];
}

type Modules = Record<string, { adds?: Additions }>;

/** Begins the name of each expose that is an extension. */
export const extensionPrefix = 'at.';

/** The first part of a path: the name of the module, for a page that a module adds. */
export const firstSegment = (path: string): string => path.split('/')[1]?.toLowerCase() ?? '';

export function pagesOf(modules: Modules): (AddedPage & { module: string })[] {
  return gather(modules, ({ pages }) => pages);
}

export function linksOf(modules: Modules): AddedLink[] {
  return inOrder(gather(modules, ({ links }) => links));
}

/** The links of the frame around every page. */
export function linksByPlace(modules: Modules): Record<'header' | 'footer', AddedLink[]> {
  const at = (wanted: LinkPlace): AddedLink[] =>
    linksOf(modules).filter(({ place }) => place === wanted);
  return { header: at('header'), footer: at('footer') };
}

export function extensionsAt(
  modules: Modules,
  point: string,
): { module: string; expose: string }[] {
  const all = gather(modules, ({ extensions }) => extensions);
  return inOrder(all.filter((extension) => extension.point === point));
}

function gather<Item>(
  modules: Modules,
  pick: (additions: Additions) => Item[],
): (Item & { module: string })[] {
  return Object.keys(modules)
    .sort()
    .flatMap((module) => {
      const adds = modules[module]?.adds;
      return adds ? pick(adds).map((item) => ({ ...item, module })) : [];
    });
}

/** Lower `order` first. The sort is stable, so equals stay in the order of their modules' names. */
function inOrder<Item extends { order?: number }>(items: Item[]): Item[] {
  return items.sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
}
