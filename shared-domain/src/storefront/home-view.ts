import type { LicensedProduct } from '@aerodeck/shared-domain';
import { aircraftOf } from './aircraft';
import { lowestPrice, type LowestPrice } from './configurator-view';
import { pictureOf } from './listing-view';
import { paths, suitePath } from './paths';
import type { ShopData } from './shop-data';

export interface RangeView {
  path: string;
  picture: string;
  audience: string;
  highlights: string[];
  from: LowestPrice;
  aircraft: { code: string; name: string; path: string; picture: string; from: LowestPrice }[];
}

export interface HomeView {
  title: string;
  /** Each has no aircraft when nothing of it is on sale. */
  suite: RangeView;
  trainer: RangeView;
  sellsSupport: boolean;
  supportPicture: string;
}

export function homeView(data: ShopData): HomeView {
  const support = data.catalogue.products.find(({ kind }) => kind === 'support-extension');
  const { name, tagline } = data.shop.brand;
  return {
    title: tagline ? `${name}: ${tagline}` : name,
    suite: rangeView(data, 'suite', suitePath(data.shop.brand)),
    trainer: rangeView(data, 'trainer', paths.trainer),
    sellsSupport: support !== undefined,
    supportPicture: pictureOf(data.shop, support),
  };
}

function rangeView(data: ShopData, kind: LicensedProduct['kind'], path: string): RangeView {
  const { catalogue, shop } = data;
  const range = shop.ranges[kind];
  const products = catalogue.products.filter((product) => product.kind === kind);
  return {
    path,
    picture: shop.pictures[range?.gallery[0]?.picture ?? ''] ?? pictureOf(shop, products[0]),
    audience: range?.audience ?? '',
    highlights: range?.highlights ?? [],
    from: lowestPrice(data, products),
    aircraft: aircraftOf(shop, products).map((aircraft) => {
      const own = products.filter((product) => product.aircraft === aircraft.code);
      const code = kind === 'suite' ? aircraft.family : aircraft.code;
      const [picture, from] = [pictureOf(shop, own[0]), lowestPrice(data, own)];
      return {
        code,
        name: aircraft.name === code ? '' : aircraft.name,
        path: `${path}/${code}`,
        picture,
        from,
      };
    }),
  };
}
