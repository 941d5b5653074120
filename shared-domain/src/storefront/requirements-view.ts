import { aircraftOf } from './aircraft';
import { factsOf, pictureOf, type Fact } from './listing-view';
import { requirementsPath } from './paths';
import type { ShopData } from './shop-data';

export interface RequirementsPage {
  platform: string;
  path: string;
}

export interface RequirementsView extends RequirementsPage {
  facts: Fact[];
  picture: string;
  /** The codes of the aircraft that have a trainer for the platform. */
  aircraft: string[];
  others: RequirementsPage[];
}

const trainersFor = (
  { catalogue }: ShopData,
  platform: string,
): ShopData['catalogue']['products'] =>
  catalogue.products.filter((one) => one.kind === 'trainer' && one.platform === platform);

export function requirementsPages(data: ShopData): RequirementsPage[] {
  return data.shop.platforms
    .map(({ name, code }) => ({ platform: name, path: requirementsPath(code) }))
    .filter(({ platform, path }) => path && trainersFor(data, platform).length > 0);
}

/** Nothing when no trainer is on sale for the platform of that code. */
export function requirementsView(data: ShopData, code: string): RequirementsView | undefined {
  const pages = requirementsPages(data);
  const page = pages.find(({ path }) => path === requirementsPath(code));
  const platform = data.shop.platforms.find((one) => one.code === code);
  if (!page || !platform) return undefined;
  const trainers = trainersFor(data, platform.name);
  return {
    ...page,
    facts: factsOf(platform.requirements),
    picture: pictureOf(data.shop, trainers[0]),
    aircraft: aircraftOf(data.shop, trainers).map((one) => one.code),
    others: pages.filter((other) => other !== page),
  };
}
