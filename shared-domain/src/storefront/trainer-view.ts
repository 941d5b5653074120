import {
  billingInterval,
  billingIntervals,
  describeUse,
  licenceTypes,
  type TrainerProduct,
} from '@aerodeck/shared-domain';
import { aircraftOf, findAircraft } from './aircraft';
import { isSameName, toOptions, type Choices, type Option } from './choices';
import {
  lowestPrice,
  offerOf,
  periodOf,
  type ConfiguratorView,
  type LowestPrice,
} from './configurator-view';
import { listingView } from './listing-view';
import { addressOf, paths, requirementsPath } from './paths';
import type { ShopData } from './shop-data';

export interface TrainerView extends ConfiguratorView {
  /** The address names an aircraft that has no trainer on sale. */
  isWithdrawn: boolean;
  platforms: Option[];
  licences: Option[];
  subscriptions: Option[];
  from: LowestPrice;
  /** How the chosen licence may be used. */
  use: string;
  period: string;
  /** The price of a seat, when there are several. */
  each: string;
  /** The key of a product that fits the choices so far, once the licence type is among them. */
  nearest: string;
  requirementPages: { platform: string; path: string }[];
}

const subscriptionLabels: Record<string, string> = { monthly: 'Monthly', annual: 'Annual' };

/** Nothing when no trainer is on sale, or the aircraft is unknown. */
export function trainerView(data: ShopData, wanted: Choices): TrainerView | undefined {
  const { catalogue, shop } = data;
  const range = shop.ranges.trainer;
  const named = findAircraft(shop, wanted.aircraft);
  const trainers = catalogue.products.filter((product) => product.kind === 'trainer');
  const codes = aircraftOf(shop, trainers).map(({ code }) => code);
  if (!range || (wanted.aircraft && !named)) return undefined;
  const withdrawn = named && !codes.includes(named.code) ? named.code : undefined;

  let fitting = trainers;
  /** Each choice offers what those before it leave on sale. One that leaves no choice is made. */
  function narrow(
    values: readonly string[],
    valueOf: (trainer: TrainerProduct) => string | undefined,
    text: string | undefined,
  ): [chosen: string | undefined, options: Option[]] {
    const left = values.filter((value) => fitting.some((one) => valueOf(one) === value));
    const chosen = left.find((value) => left.length === 1 || isSameName(value, text));
    if (chosen) fitting = fitting.filter((one) => valueOf(one) === chosen);
    return [chosen, toOptions(left, chosen, range?.explanations)];
  }

  const [code, aircraftOptions] = withdrawn
    ? [undefined, toOptions(codes, undefined)]
    : narrow(codes, (one) => one.aircraft, named?.code);
  const aircraft = findAircraft(shop, code);
  const ofAircraft = fitting;
  const [platform, platforms] = narrow(
    shop.platforms.map(({ name }) => name),
    (one) => one.platform,
    shop.platforms.find((one) => isSameName(one.code, wanted.platform))?.name ?? wanted.platform,
  );
  const [licence, licences] = narrow(licenceTypes, (one) => one.licenceType, wanted.licence);
  const [subscription, intervals] = narrow(billingIntervals, billingInterval, wanted.subscription);

  const { quantity } = wanted;
  const choices = { aircraft: code ?? withdrawn, platform, licence, subscription, quantity };
  const [nearest] = fitting;
  const product = code && platform && licence && subscription ? nearest : undefined;
  const { quote, ...offer } = offerOf(data, product, choices);
  const name = code ? `${code} FMS Trainer` : 'FMS Trainer';
  const offered = shop.platforms.filter((one) => platforms.some(({ value }) => value === one.name));

  return {
    ...offer,
    choices,
    address: addressOf(paths.trainer, choices),
    canonical: code ? `${paths.trainer}/${code}` : paths.trainer,
    title: `Buy the ${shop.brand.name} ${name}`,
    lead: range.summary,
    listing: listingView(
      shop,
      { ...range, ...aircraft?.trainer },
      { name, aircraft: aircraft?.name ?? '', shown: nearest, platforms: offered },
    ),
    isWithdrawn: withdrawn !== undefined,
    aircraft: aircraftOptions,
    platforms,
    licences,
    subscriptions: intervals.map((one) => ({ ...one, label: subscriptionLabels[one.value] ?? '' })),
    from: lowestPrice(data, ofAircraft),
    use: nearest && platform && licence ? describeUse(nearest) : '',
    period: periodOf(product),
    each: quote && quantity && quantity > 1 ? data.price(quote.total / quantity) : '',
    nearest: (licence && nearest?.key) ?? '',
    requirementPages: offered
      .map((one) => ({ platform: one.name, path: requirementsPath(one.code) }))
      .filter(({ path }) => path),
  };
}
