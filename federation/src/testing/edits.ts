import type { Edit, ModuleName } from './edited-source';

const file =
  (name: string) =>
  (from: Edit[1], to: string): Edit => [`shared-domain/src/${name}.ts`, from, to];
export const money = file('core/money');
export const modules = file('contract/modules');
export const session = file('session/session-store');
export const host = file('contract/host');
export const generated = file('core/api/generated');
const cart = file('cart/cart-store');
const keys = file('core/product-keys');
const settings = file('core/settings');
const quantity = file('core/quantity');
const pricingError = file('core/pricing-error');
const aircraft = file('core/aircraft');

const addTo = (type: string, field: string): [RegExp, string] => [
  new RegExp(`interface ${type} \\{`),
  `$& ${field};`,
];
const signIn = (field: string): Edit => modules("'sign-in': {", `$& ${field};`);
const overview = (props: string): Edit => modules(/('account-overview': )\{.*\}/, `$1{ ${props} }`);
const inEveryProduct = generated(/^ *aliases\?: string\[\];/gm, '$& subtitle: string;');

/** What is edited, the one module that is then released, and a part of the refusal. */
export const breaking: [what: string, released: ModuleName, edits: Edit[], refusal: string][] = [
  [
    'a new required parameter',
    'shell',
    [money('locale?: string', 'currency: string')],
    'formatPrice(argument 2) must be string, but may be given as undefined',
  ],
  [
    'a required parameter after the others',
    'shell',
    [money('locale?: string', '$& , currency: string')],
    'formatPrice(argument 3) is required, but not given',
  ],
  [
    'swapped parameters',
    'shell',
    [keys('catalogue: Catalogue, key: string', 'key: string, catalogue: Catalogue')],
    'findProduct(argument 1) must be string',
  ],
  [
    'a dropped parameter',
    'shell',
    [keys('catalogue: Catalogue, key: string', 'catalogue: Catalogue')],
    'findProduct(argument 2) is not taken',
  ],
  [
    'another type of result',
    'shell',
    [money('locale?: string): string', 'locale?: string): string[]')],
    'formatPrice() is a list of string, where string is expected',
  ],
  [
    'a result that may be missing',
    'shell',
    [quantity('undefined): number {', 'undefined): number | undefined {')],
    'parseQuantity() may be undefined',
  ],
  [
    'a function that turns asynchronous',
    'shell',
    [cart('add(line: Line): AddResult', 'add(line: Line): Promise<AddResult>')],
    'useCart.add() is Promise',
  ],
  [
    'a renamed field of a constant',
    'shell',
    [quantity('  quantity: 5000', '  units: 5000')],
    'limits.quantity is missing (is it called units there?)',
  ],
  [
    'a renamed member of a class',
    'shell',
    [pricingError('readonly code:', 'readonly reason:')],
    'PricingError().code is missing',
  ],
  [
    'a renamed Host member',
    'shell',
    [host('apiUrl: string', 'apiBase: string')],
    'useHost().apiUrl is missing',
  ],
  [
    'a narrowed parameter of a Host method',
    'shell',
    [host('navigate(to: string', "navigate(to: '/' | '/cart'")],
    'useHost().navigate(argument 1) must be "/" | "/cart", but is given as string',
  ],
  [
    'a dropped optional parameter that is passed',
    'shell',
    [host(', options?: NavigateOptions', '')],
    'useHost().navigate(argument 2) is not taken',
  ],
  [
    'a renamed optional field of an argument',
    'shell',
    [host('replace?: boolean', 'inPlace?: boolean')],
    'navigate(argument 2).replace is not taken (is it called inPlace there?)',
  ],
  [
    'a renamed optional field of a cart line',
    'shell',
    [generated(/addOns\?:/g, 'extras?:')],
    '.addOns is not taken (is it called extras there?)',
  ],
  [
    'a new required field of a cart line',
    'shell',
    [generated(/addOns\?:/g, 'region: string; $&')],
    '.region is required, but not given',
  ],
  [
    'a removed optional setting that is read',
    'shell',
    [settings(/identityPoolId\?: string;/, '')],
    '.identityPoolId is missing',
  ],
  [
    'a new value in a store’s status',
    'shell',
    [session("'configuring' |", "$& 'expired' |")],
    '.status may be "expired"',
  ],
  [
    'a new status that only auth knows',
    'auth',
    [session("'configuring' |", "$& 'expired' |")],
    'account 1.0.0 reads the store useSessionStore, but from auth 2.0.0 state.status may be "expired"',
  ],
  [
    'a new required prop of a slot',
    'auth',
    [signIn('returnTo: string')],
    'account 1.0.0 shows the slot sign-in, but in auth 2.0.0 props.returnTo is required, but not given',
  ],
  [
    'a renamed optional prop of a slot',
    'auth',
    [modules('initialView?', 'view?')],
    'props.initialView is not taken (is it called view there?)',
  ],
  [
    'a narrowed prop of a slot',
    'auth',
    [modules("'signIn' | 'signUp'", "'signIn'")],
    'props.initialView must be undefined | "signIn", but may be given as "signUp"',
  ],
  [
    'a renamed prop of an extension point',
    'account',
    [overview('address: string')],
    'my-module 1.0.0 provides the extension point account-overview, but from account 2.0.0 props.email is missing',
  ],
  [
    'a prop of an extension point that turns optional',
    'account',
    [overview('email?: string')],
    'props.email may be undefined, where string is expected',
  ],
  [
    'a renamed field of what starts the session',
    'shell',
    [modules('  navigate(to', '  go(to')],
    'auth 1.0.0 provides the function session, but from shell 2.0.0 argument.navigate is missing',
  ],
  [
    'a module that reads a field before the API sends it',
    'account',
    [generated(/deviceCount: number/g, 'devicesInUse: number')],
    '.devicesInUse is missing',
  ],
];

/** Each is released in every one of these modules alone, so it passes in any order. */
export const harmless: [what: string, released: ModuleName[], edits: Edit[]][] = [
  [
    'a new export',
    ['shell'],
    [money('export function', 'export const vat = (cents: number) => cents; $&')],
  ],
  [
    'a new optional parameter',
    ['shell', 'catalogue'],
    [money('locale?: string', '$&, currency = "EUR"')],
  ],
  ['a widened parameter', ['shell'], [money('(cents: number', '(cents: number | bigint')]],
  ['a renamed parameter', ['shell'], [money(/cents/g, 'amount')]],
  ['a narrowed result', ['shell'], [cart(" | 'too-many-units';", ';')]],
  [
    'a result where there was none',
    ['shell'],
    [cart('remove(id: string): void', 'remove(id: string): boolean')],
  ],
  [
    'a function that becomes a constant',
    ['shell'],
    [money(/export function formatPrice(\(.*\): string) \{/, 'export const formatPrice = $1 => {')],
  ],
  [
    'changed constants',
    ['shell', 'catalogue'],
    [quantity('quantity: 5000', 'quantity: 9000'), file('core/brand')("'Aerodeck'", "'Skyline'")],
  ],
  [
    'a new aircraft and a new platform',
    ['shell', 'account'],
    [
      aircraft("['A322',", "['A350', 'A322',"),
      file('core/catalogue')("['iOS',", "['Android', 'iOS',"),
    ],
  ],
  [
    'a private member of a class',
    ['shell', 'catalogue'],
    [pricingError('  readonly code', '  private seen = false; #at = 0; $&')],
  ],
  [
    'a new Host member',
    ['shell', 'account'],
    [host(...addTo('Host', 'scrollTo(id: string): void'))],
  ],
  ['a removed Host member that only the shell calls', ['shell'], [host(/renderSlot<.*/, '')]],
  [
    'a new optional field of an argument',
    ['shell', 'auth'],
    [host(...addTo('NavigateOptions', 'keepFocus?: boolean'))],
  ],
  ['a new setting', ['shell', 'auth'], [settings(...addTo('PublicSettings', 'statusUrl: string'))]],
  [
    'a new field of the session',
    ['shell', 'auth', 'account'],
    [session(...addTo('Session', 'givenName: string'))],
  ],
  [
    'a new field of every product, which modules hand back',
    ['shell', 'catalogue'],
    [inEveryProduct],
  ],
  ['a renamed type', ['shell'], [settings(/PasswordPolicy/g, 'PasswordRules')]],
  ['a new slot', ['shell', 'account'], [modules(...addTo('Slots', "'chat': { topic: string }"))]],
  ['a new optional prop of a slot', ['auth', 'account'], [signIn('title?: string')]],
  ['a removed prop of a slot that nobody passes', ['auth'], [modules('    email?: string;', '')]],
  [
    'a new prop of an extension point',
    ['account', 'my-module'],
    [overview('email: string; customerId: string')],
  ],
];
