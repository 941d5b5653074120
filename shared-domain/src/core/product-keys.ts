import { aircraftFamily, type AircraftType } from './aircraft';
import { brand } from './brand';
import type {
  BillingInterval,
  Catalogue,
  LicenceType,
  Platform,
  Product,
  SuiteConfiguration,
} from './catalogue';

export interface TrainerSelection {
  aircraft: AircraftType;
  platform: Platform;
  licenceType: LicenceType;
  interval: BillingInterval;
}

export interface SuiteSelection {
  aircraft: AircraftType;
  /** Only the A320 Suite comes in two configurations; the others ignore this. */
  configuration: SuiteConfiguration;
}

// These three spell the sample's keys, and the release check refuses them in a shop with others.
// Find a product by its fields.

export function trainerKey(selection: TrainerSelection): string {
  const { aircraft, licenceType, interval } = selection;
  const platform = selection.platform === 'Windows' ? 'win' : 'ios';
  return `${platform}-fms-trainer-${aircraft}-${licenceType}-${interval}`.toLowerCase();
}

export function suiteKey({ aircraft, configuration }: SuiteSelection): string {
  const variant = aircraft === 'A322' ? `-${configuration.replaceAll(' ', '')}` : '';
  return `${brand.slug}-suite-${aircraftFamily(aircraft)}${variant}-annual`.toLowerCase();
}

export function supportExtensionKey(aircraft: AircraftType, interval: BillingInterval): string {
  return `suite-nc-support-extension-${aircraftFamily(aircraft)}-${interval}`.toLowerCase();
}

const synonyms = new Map([
  ['windows', 'win'],
  ['a322', 'a320'],
  ['b738', 'b737'],
]);

/** The form in which all spellings of one key are equal. It is for comparing, not for showing. */
export function comparableKey(key: string): string {
  const words = key.trim().toLowerCase().split('-');
  return words.map((word) => synonyms.get(word) ?? word).join('-');
}

const indexes = new WeakMap<Catalogue, Map<string, Product>>();

/** Finds a product by its key, another spelling of it, or one of its aliases. */
export function findProduct(catalogue: Catalogue, key: string): Product | undefined {
  let index = indexes.get(catalogue);
  if (!index) {
    index = new Map();
    for (const product of catalogue.products) {
      for (const name of [product.key, ...(product.aliases ?? [])]) {
        index.set(comparableKey(name), product);
      }
    }
    indexes.set(catalogue, index);
  }
  return index.get(comparableKey(key));
}
