import type { UnfitBuild } from '@aerodeck/federation/release';
import {
  aircraftTypes,
  billingInterval,
  findProduct,
  platforms,
  suiteConfigurations,
  suiteKey,
  supportExtensionKey,
  trainerKey,
  type Brand,
  type Catalogue,
  type Product,
} from '@aerodeck/shared-domain';
import { sampleBrand } from '../shop';

/** A build that uses one of these has the sample's aircraft, platforms or keys compiled in. */
const imports = {
  from: '@aerodeck/shared-domain',
  names: [
    'aircraftFamily',
    'aircraftTypes',
    'parseAircraftType',
    'platforms',
    'suiteConfigurations',
    'suiteKey',
    'supportExtensionKey',
    'trainerKey',
  ],
};

/** A shell without this is from before shop folders. */
const lacks = { from: '@aerodeck/shared-domain/contract', name: 'useShop' };

/** The builds that cannot show this shop. Every build can show the sample. */
export function unfitBuilds(
  catalogue: Catalogue,
  brand: Pick<Brand, 'name' | 'slug'>,
): UnfitBuild[] {
  const [novelty] = [
    ...catalogue.products.flatMap((product) => noveltyOf(product) ?? []),
    ...(brand.slug === sampleBrand.slug ? [] : [`the Suites at /buy-${brand.slug}-suite`]),
    ...catalogue.products
      .filter((product) => !isFound(catalogue, product))
      .map(({ key }) => `the product ${key}`),
  ];
  if (!novelty && brand.name === sampleBrand.name) return [];
  const reason = `cannot show ${novelty ?? `the brand ${brand.name}`}`;
  return [
    { reason, lacks },
    { reason, imports, ...(!novelty && { module: 'catalogue' }) },
  ];
}

function noveltyOf(product: Product): string | undefined {
  if (!among(aircraftTypes, product.aircraft)) return `the aircraft ${product.aircraft}`;
  if (product.kind === 'trainer' && !among(platforms, product.platform)) {
    return `the platform ${product.platform}`;
  }
  const configuration = product.kind === 'suite' && product.configuration;
  if (configuration && !among(suiteConfigurations, configuration)) {
    return `the configuration ${configuration}`;
  }
  return undefined;
}

/** Whether the key that an old build works out leads to the product. */
function isFound(catalogue: Catalogue, product: Product): boolean {
  const aircraft = among(aircraftTypes, product.aircraft);
  const interval = billingInterval(product);
  if (product.kind === 'add-on') return true;
  if (!aircraft || !interval) return false;
  const finds = (key: string): boolean => findProduct(catalogue, key) === product;
  if (product.kind === 'support-extension') return finds(supportExtensionKey(aircraft, interval));
  if (product.kind === 'trainer') {
    const platform = among(platforms, product.platform);
    return !!platform && finds(trainerKey({ ...product, aircraft, platform, interval }));
  }
  return suiteConfigurations
    .filter((configuration) => configuration === (product.configuration ?? configuration))
    .some((configuration) => finds(suiteKey({ aircraft, configuration })));
}

function among<Known extends string>(known: readonly Known[], value: string): Known | undefined {
  return known.find((one) => one === value);
}
