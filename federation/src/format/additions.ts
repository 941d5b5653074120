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
}

/** What a module adds to the shop. It is data, so showing a link loads none of the module's code. */
export interface Additions {
  pages: AddedPage[];
  links: AddedLink[];
  extensions: { point: string; expose: string; order?: number }[];
}

export type AdditionsByModule = Record<string, Additions>;

/** The first part of a path: the name of the module, for a page that a module adds. */
export const firstSegment = (path: string): string => path.split('/')[1]?.toLowerCase() ?? '';

export function pagesOf(added: AdditionsByModule): (AddedPage & { module: string })[] {
  return gather(added, ({ pages }) => pages);
}

export function linksOf(added: AdditionsByModule): AddedLink[] {
  return inOrder(gather(added, ({ links }) => links));
}

export function extensionsAt(
  added: AdditionsByModule,
  point: string,
): { module: string; expose: string }[] {
  const all = gather(added, ({ extensions }) => extensions);
  return inOrder(all.filter((extension) => extension.point === point));
}

function gather<Item>(
  added: AdditionsByModule,
  pick: (additions: Additions) => Item[],
): (Item & { module: string })[] {
  return Object.entries(added)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([module, additions]) => pick(additions).map((item) => ({ ...item, module })));
}

/** Lower `order` first. The sort is stable, so equals stay in the order of their modules' names. */
function inOrder<Item extends { order?: number }>(items: Item[]): Item[] {
  return items.sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
}
