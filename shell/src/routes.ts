import { pagesOf, type ReleaseDescription, type Route } from '@aerodeck/federation/loader';
import type { Brand, Shopfront } from '@aerodeck/shared-domain';
import type { Pages } from '@aerodeck/shared-domain/contract';
import { suitePath } from '@aerodeck/shared-domain/storefront';
import type { OwnPage } from './pages/own-pages';

type PagesOf = Pages & { shell: OwnPage };

const session = { module: 'auth', expose: 'session' };
const signIn = { module: 'auth', expose: 'sign-in' };

/** Only these are the same for everyone and worth finding. */
const listed = /^(home|trainer|suite|.+-requirements|text|extending-support)$/;

function route<Module extends keyof PagesOf>(
  pattern: string,
  module: Module,
  page: PagesOf[Module],
  title: string,
  description: string,
): Route {
  // An account page may show the widget too, but a signed-in customer must not download it.
  const preload = page === 'sign-in' ? [session, signIn] : module === 'account' ? [session] : [];
  return { pattern, module, page, title, description, preload, noindex: !listed.test(page) };
}

const extendSupport = [
  'Extend your support subscription',
  'Sign in to start or extend support for your Suite licences.',
] as const;

/** Which module shows which path. The build writes it out for the page server. */
export const routesOf = (brand: Brand): Route[] => [
  route('/', 'catalogue', 'home', `${brand.name}`, `${brand.introduction}`),
  route(
    '/buy-fms-trainer/:aircraftType?',
    'catalogue',
    'trainer',
    'Buy an FMS Trainer',
    'Personal and Classroom FMS trainers.',
  ),
  route(
    `${suitePath(brand)}/:aircraftType?`,
    'catalogue',
    'suite',
    'Buy a Suite licence',
    'A perpetual licence, with support and updates.',
  ),
  route(
    '/win-fms-trainer-system-requirements',
    'catalogue',
    'windows-requirements',
    'Windows FMS Trainer system requirements',
    'What a Windows PC or tablet needs to run the FMS Trainer.',
  ),
  route(
    '/ios-fms-trainer-system-requirements',
    'catalogue',
    'ios-requirements',
    'iOS FMS Trainer system requirements',
    'Which iPads run the FMS Trainer.',
  ),
  route(
    '/buy/:productSlug/:quantity?/:secondaryQuantity?',
    'catalogue',
    'buy',
    'Order summary',
    'What your selection costs today and when it renews.',
  ),
  route('/cart', 'catalogue', 'cart', 'Your cart', 'The licences that you are about to buy.'),
  route('/pay', 'catalogue', 'pay', 'Payment', 'Pay for your licences by card.'),
  route('/order/:orderId', 'catalogue', 'order', 'Your order', 'Your order and its licence keys.'),

  route('/my/*', 'account', 'my', 'My account', 'Your licences, subscriptions and orders.'),
  route(
    '/licenses',
    'account',
    'licences',
    'My licences',
    'Your licence keys, downloads and devices.',
  ),
  route(
    '/subscriptions',
    'account',
    'subscriptions',
    'My subscriptions',
    'What renews, when, and for how much.',
  ),
  route(
    '/buy-suite-nc-support-extension',
    'account',
    'support-extension',
    'Extend Suite support',
    'Catch up on support and updates for your Suite licences.',
  ),
  route('/extend-support-subscription', 'account', 'support-sign-in', ...extendSupport),
  route('/my-extend-support-subscription', 'account', 'support-sign-in', ...extendSupport),

  route(
    '/sign-in',
    'shell',
    'sign-in',
    'Sign in',
    'Sign in or create an account to see your licences.',
  ),
  route('/about', 'shell', 'text', `About ${brand.name}`, 'Who we are.'),
  route(
    '/demo',
    'shell',
    'demo',
    `${brand.name} shop demo`,
    'Links into the shop and sample form elements.',
  ),
  route(
    '/demo/embed',
    'shell',
    'playground',
    'Embedding playground',
    'Try the shop’s elements, and copy the snippet for your site.',
  ),
  route(
    '/extending-support-subscriptions',
    'shell',
    'extending-support',
    'Extending support subscriptions',
    'How to renew support and updates for a Suite licence.',
  ),
];

/** The routes above, the pages that each live module has below its own name, and the publisher's. */
export function routeTable({ modules }: ReleaseDescription, { brand, pages }: Shopfront): Route[] {
  const texts = pages.map(({ name, title }) => route(`/${name}`, 'shell', 'text', title, ''));
  return [...routesOf(brand), ...pagesOf(modules), ...texts];
}
