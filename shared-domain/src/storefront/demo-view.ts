import { aircraftOf, findAircraft } from './aircraft';
import { paths } from './paths';
import type { ShopData } from './shop-data';

/** A link to each trainer, and to each Suite that an old link leads to. */
export function demoView({ catalogue, shop }: ShopData): {
  links: { to: string; label: string }[];
} {
  const trainers = catalogue.products.filter(({ kind }) => kind === 'trainer');
  const suites = catalogue.products.filter(({ kind, aliases }) => kind === 'suite' && aliases?.[0]);
  return {
    links: [
      ...aircraftOf(shop, trainers).map(({ code }) => ({
        to: `${paths.trainer}/${code}`,
        label: `Buy the ${code} FMS Trainer`,
      })),
      ...suites.map(({ aircraft, aliases }) => ({
        to: `/buy/${aliases?.[0]}/1`,
        label: `Buy the ${findAircraft(shop, aircraft)?.family} Suite`,
      })),
      { to: '/subscriptions', label: 'My subscriptions' },
    ],
  };
}
