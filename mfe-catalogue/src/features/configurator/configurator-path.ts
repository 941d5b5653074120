import {
  billingInterval,
  type LicensedProduct,
  type PricedLine,
  type SuiteSelection,
  type TrainerSelection,
} from '@aerodeck/module-kit/domain';
import { paths } from '../../paths';

export type TrainerChoices = Partial<TrainerSelection> & { quantity: number };
export type SuiteChoices = SuiteSelection & { addOns: string[]; quantity: number };

export function trainerPath(choices: TrainerChoices): string {
  const { aircraft, platform, licenceType, interval, quantity } = choices;
  const query = { platform, licence: licenceType, subscription: interval, quantity };
  return toPath(paths.trainer, aircraft, query);
}

export function suitePath({ aircraft, configuration, addOns, quantity }: SuiteChoices): string {
  return toPath(paths.suite, aircraft, {
    configuration: aircraft === 'A322' ? configuration : undefined,
    addOns: addOns.join(','),
    quantity,
  });
}

/** The configurator, set to a line. */
export function configuratorPath(product: LicensedProduct, line: PricedLine): string {
  const { quantity, addOns } = line;
  return product.kind === 'trainer'
    ? trainerPath({ ...product, interval: billingInterval(product), quantity })
    : suitePath({ configuration: 'neo and ceo', ...product, addOns, quantity });
}

function toPath(
  base: string,
  aircraft: string | undefined,
  values: Record<string, string | number | undefined>,
): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) {
    if (value) query.set(name, String(value).toLowerCase().replaceAll(' ', '-'));
  }
  return `${base}${aircraft ? `/${aircraft}` : ''}?${query}`;
}
