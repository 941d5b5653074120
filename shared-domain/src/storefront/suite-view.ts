import { comparableKey, findProduct, type SuiteRange } from '@aerodeck/shared-domain';
import { aircraftOf, findAircraft } from './aircraft';
import { explanationOf, isSameName, toOptions, type Choices, type Option } from './choices';
import { dueToday, offerOf, periodOf, type ConfiguratorView } from './configurator-view';
import { listingView } from './listing-view';
import { addressOf, suitePath } from './paths';
import type { ShopData } from './shop-data';

export interface SuiteView extends ConfiguratorView, Pick<SuiteRange, 'support' | 'terms'> {
  sellsSupport: boolean;
  configurations: Option[];
  addOns: (Option & { surcharge: string })[];
  renewal: { amount: string; period: string; isAnnual: boolean };
}

/** Nothing when no Suite is on sale, or the aircraft is unknown. */
export function suiteView(data: ShopData, wanted: Choices): SuiteView | undefined {
  const { catalogue, shop } = data;
  const range = shop.ranges.suite;
  const suites = catalogue.products.filter((product) => product.kind === 'suite');
  const onSale = aircraftOf(shop, suites);
  const aircraft = wanted.aircraft
    ? findAircraft(shop, wanted.aircraft)
    : (onSale.find(({ code }) => code === range?.defaultAircraft) ?? onSale[0]);
  if (!range || !aircraft) return undefined;

  const own = suites.filter((suite) => suite.aircraft === aircraft.code);
  const product =
    own.find(({ configuration = '' }) => isSameName(configuration, wanted.configuration)) ?? own[0];
  const configurations = own.length > 1 ? own.map((one) => one.configuration ?? one.title) : [];
  const offered = (product?.offeredAddOns ?? []).flatMap(
    (key) => findProduct(catalogue, key) ?? [],
  );
  const codes = wanted.addOns?.map(comparableKey) ?? [];
  const addOns = offered.map(({ key }) => key).filter((key) => codes.includes(comparableKey(key)));
  const choices = {
    aircraft: aircraft.code,
    configuration: own.length > 1 ? product?.configuration : undefined,
    addOns,
    quantity: wanted.quantity,
  };
  const { quote, ...offer } = offerOf(data, product, choices);
  const words = { ...range, ...aircraft.suite };
  // Without the discount the first period is charged, whatever the range says.
  const includesSupport = !product || product.items.some(({ discount }) => discount);
  const name = `${aircraft.family} Suite`;

  return {
    ...offer,
    choices,
    address: addressOf(suitePath(shop.brand), choices),
    canonical: `${suitePath(shop.brand)}/${aircraft.family}`,
    title: `Buy the ${shop.brand.name} ${name}`,
    lead: range.summary,
    listing: listingView(shop, words, { name, aircraft: aircraft.name, shown: product }),
    aircraft: onSale.map((one) => ({
      value: one.code,
      label: one.family,
      explanation: '',
      isChosen: one === aircraft,
    })),
    configurations: toOptions(configurations, product?.configuration, range.explanations),
    addOns: offered.map((addOn) => ({
      value: addOn.key,
      label: addOn.title,
      explanation: explanationOf(addOn.key, range.explanations),
      isChosen: addOns.includes(addOn.key),
      surcharge: data.price(dueToday(data, addOn)),
    })),
    renewal: {
      amount: quote?.renewal ? data.price(quote.renewal.amount) : '',
      period: periodOf(product),
      isAnnual: periodOf(product) === 'year',
    },
    support: includesSupport ? words.support : { ...words.support, included: '' },
    terms: words.terms,
    sellsSupport: catalogue.products.some(
      (one) => one.kind === 'support-extension' && one.aircraft === aircraft.code,
    ),
  };
}
