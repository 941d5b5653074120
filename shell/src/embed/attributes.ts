import {
  aircraftTypes,
  findProduct,
  limits,
  parseAircraftType,
  readWholeNumber,
  type Catalogue,
} from '@aerodeck/shared-domain';
import type { AerodeckAttributesMap } from '../../../types/embed';
import type { ElementKind } from './protocol';
import { shopLinks } from './shop-links';

export interface Attribute {
  /** Its values, when they can be listed. */
  options?: readonly string[];
  /** Completes "Use …". */
  expected: string;
  /** The value as the shop's addresses spell it, or nothing for an unknown one. */
  read(text: string, catalogue: Catalogue): string | undefined;
}

function oneOf(...options: string[]): Attribute {
  const letters = (name: string): string => name.toLowerCase().replace(/[\s-]/g, '');
  return {
    options,
    expected: new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(options),
    read: (text) => options.find((option) => letters(option) === letters(text)),
  };
}

const aircraft: Attribute = { ...oneOf(...aircraftTypes), read: parseAircraftType };

const quantity: Attribute = {
  expected: `a whole number from 1 to ${limits.quantity}`,
  read(text) {
    const number = readWholeNumber(text);
    return number && number <= limits.quantity ? String(number) : undefined;
  },
};

const addOns: Attribute = {
  expected: 'the keys of add-ons, separated by commas',
  read(text, catalogue) {
    const found = text.split(',').map((key) => findProduct(catalogue, key));
    return found.every((product) => product?.kind === 'add-on')
      ? found.map(({ key }) => key).join(',')
      : undefined;
  },
};

const accountPages: Record<string, string> = {
  overview: '/my',
  licences: '/licenses',
  seats: '/my/seats',
  subscriptions: '/subscriptions',
  orders: '/my/orders',
  security: '/my/security',
};

type Presets<Kind extends ElementKind> = Exclude<
  keyof AerodeckAttributesMap[`aerodeck-${Kind}`],
  'loading'
>;

/** The presets of each element. Their names must be those of the published declarations. */
export const attributes: Record<ElementKind, Record<string, Attribute>> = {
  trainer: {
    aircraft,
    platform: oneOf('windows', 'ios'),
    licence: oneOf('personal', 'classroom'),
    subscription: oneOf('monthly', 'annual'),
    quantity,
  },
  suite: { aircraft, configuration: oneOf('neo-and-ceo', 'ceo-only'), 'add-ons': addOns, quantity },
  cart: {},
  account: { page: oneOf(...Object.keys(accountPages)) },
  'sign-in': { view: oneOf('sign-in', 'sign-up') },
} satisfies { [Kind in ElementKind]: Record<Presets<Kind>, Attribute> };

/** Where an element starts: a path of the shop, or what is wrong with its attributes. */
export type Start = { address: string; fault?: never } | { address?: never; fault: string };

const quotedLength = 40;

/** An empty attribute counts as a missing one, as frameworks write it for a value not yet known. */
export function readStart(
  kind: ElementKind,
  getAttribute: (name: string) => string | null,
  catalogue: Catalogue,
): Start {
  const values: Record<string, string> = {};
  for (const [name, { read, expected }] of Object.entries(attributes[kind])) {
    const text = getAttribute(name)?.trim();
    if (!text) continue;
    const value = read(text, catalogue);
    if (value === undefined) {
      const quoted = text.length > quotedLength ? `${text.slice(0, quotedLength)}…` : text;
      return { fault: `Unknown ${name} “${quoted}”. Use ${expected}.` };
    }
    values[name] = value;
  }
  return { address: toAddress(kind, values) };
}

function toAddress(kind: ElementKind, values: Record<string, string>): string {
  const { aircraft, page = '', view, 'add-ons': addOns, ...rest } = values;
  const query = new URLSearchParams({
    ...rest,
    ...(addOns && { addOns }),
    ...(view === 'sign-up' && { view: 'signUp' }),
  }).toString();
  const path = accountPages[page] ?? shopLinks[kind].path;
  return `${path}${aircraft ? `/${aircraft}` : ''}${query && `?${query}`}`;
}
