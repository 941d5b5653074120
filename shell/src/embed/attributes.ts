import { findProduct, limits, readWholeNumber } from '@aerodeck/shared-domain';
import { aircraftOf, findAircraft, isSameName } from '@aerodeck/shared-domain/storefront';
import type { AccountPage, AerodeckAttributesMap, CartAttributes } from '../../../types/embed';
import type { PageData } from '../host/page-data';
import type { ElementKind } from './protocol';
import { shopLink } from './shop-links';

type Stock = Pick<PageData, 'catalogue' | 'shop'>;

export interface Attribute {
  /** Its values, when they can be listed. */
  options?: readonly string[];
  /** Completes "Use …". */
  expected: string;
  /** The value as the shop's addresses spell it, or nothing for an unknown one. */
  read(text: string): string | undefined;
}

function oneOf(...options: string[]): Attribute {
  return {
    options,
    expected: new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(options),
    read: (text) => options.find((option) => isSameName(option, text)),
  };
}

/** Each name once, as an attribute spells it. */
const spelled = (names: string[]): string[] => [
  ...new Set(names.map((name) => name.toLowerCase().replaceAll(' ', '-'))),
];

const quantity: Attribute = {
  expected: `a whole number from 1 to ${limits.quantity}`,
  read(text) {
    const number = readWholeNumber(text);
    return number && number <= limits.quantity ? String(number) : undefined;
  },
};

const addOns = ({ catalogue }: Stock): Attribute => ({
  expected: 'the keys of add-ons, separated by commas',
  read(text) {
    const found = text.split(',').map((key) => findProduct(catalogue, key));
    return found.every((product) => product?.kind === 'add-on')
      ? found.map(({ key }) => key).join(',')
      : undefined;
  },
});

const accountPages: Record<string, string> = {
  overview: '/my',
  licences: '/licenses',
  seats: '/my/seats',
  subscriptions: '/subscriptions',
  orders: '/my/orders',
  security: '/my/security',
  people: '/my/people',
  history: '/my/history',
  renew: '/my/renew',
  offline: '/my/offline',
  'lost-keys': '/my/keys',
  download: '/my/download',
  support: '/buy-suite-nc-support-extension',
  cart: '/cart',
} satisfies Record<AccountPage, string>;

/** The value of `page` that opens this path, if one does. */
export function accountPageAt(pathname: string): AccountPage | undefined {
  const path = pathname.replace(/\/$/, '');
  return (Object.keys(accountPages) as AccountPage[]).find((name) => accountPages[name] === path);
}

type Presets<Kind extends ElementKind> = Exclude<
  keyof AerodeckAttributesMap[`aerodeck-${Kind}`],
  keyof CartAttributes
>;

/** The presets of each element. Their names must be those of the published declarations. */
export function attributesOf(stock: Stock): Record<ElementKind, Record<string, Attribute>> {
  const { catalogue, shop } = stock;
  const suites = catalogue.products.filter((product) => product.kind === 'suite');
  const trainers = catalogue.products.filter((product) => product.kind === 'trainer');
  const aircraft = (products: typeof catalogue.products): Attribute => ({
    ...oneOf(...aircraftOf(shop, products).map(({ code }) => code)),
    read: (text) => findAircraft(shop, text)?.code,
  });
  return {
    trainer: {
      aircraft: aircraft(trainers),
      platform: oneOf(...spelled(trainers.map(({ platform }) => platform))),
      licence: oneOf('personal', 'classroom'),
      subscription: oneOf('monthly', 'annual'),
      quantity,
    },
    suite: {
      aircraft: aircraft(suites),
      configuration: oneOf(...spelled(suites.flatMap(({ configuration }) => configuration ?? []))),
      'add-ons': addOns(stock),
      quantity,
    },
    cart: {},
    account: { page: oneOf(...Object.keys(accountPages)) },
    'sign-in': { view: oneOf('sign-in', 'sign-up') },
  } satisfies { [Kind in ElementKind]: Record<Presets<Kind>, Attribute> };
}

/** Where an element starts: a path of the shop, or what is wrong with its attributes. */
export type Start = { address: string; fault?: never } | { address?: never; fault: string };

const quotedLength = 40;

/** An empty attribute counts as a missing one, as frameworks write it for a value not yet known. */
export function readStart(
  kind: ElementKind,
  getAttribute: (name: string) => string | null,
  stock: Stock,
): Start {
  const values: Record<string, string> = {};
  for (const [name, { read, expected }] of Object.entries(attributesOf(stock)[kind])) {
    const text = getAttribute(name)?.trim();
    if (!text) continue;
    const value = read(text);
    if (value === undefined) {
      const quoted = text.length > quotedLength ? `${text.slice(0, quotedLength)}…` : text;
      return { fault: `Unknown ${name} “${quoted}”. Use ${expected}.` };
    }
    values[name] = value;
  }
  return { address: toAddress(shopLink(kind, stock.shop.brand).path, values) };
}

function toAddress(start: string, values: Record<string, string>): string {
  const { aircraft, page = '', view, 'add-ons': addOns, ...rest } = values;
  const query = new URLSearchParams({
    ...rest,
    ...(addOns && { addOns }),
    ...(view === 'sign-up' && { view: 'signUp' }),
  }).toString();
  const path = accountPages[page] ?? start;
  return `${path}${aircraft ? `/${aircraft}` : ''}${query && `?${query}`}`;
}
