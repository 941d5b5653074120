import { documentMarks } from '@aerodeck/federation/loader';
import type { Brand } from '@aerodeck/shared-domain';
import { gap, prerender } from '@aerodeck/shared-domain/prerender';
import { createElement, type ComponentType } from 'react';
import { shared } from './host/shared';
import { Layout } from './layout/layout';
import Demo from './pages/demo';
import { NotFoundPage } from './pages/error-page';
import ExtendingSupport from './pages/extending-support';
import type { OwnPage } from './pages/own-pages';
import { PendingPage } from './pages/pending-page';
import Playground from './pages/playground';
import SignIn from './pages/sign-in';
import Text from './pages/text';
import { routesOf } from './routes';

const brand = gap<Brand>('shop.brand');
const routes = routesOf(brand);

const components: Record<OwnPage, ComponentType> = {
  demo: Demo,
  'extending-support': ExtendingSupport,
  playground: Playground,
  'sign-in': SignIn,
  text: Text,
};

export default prerender(
  routes
    .filter(({ module }) => module === 'shell')
    .map(({ page, pattern }) => ({
      page,
      pattern: page === 'text' ? '/*' : pattern,
      Component: components[page as OwnPage],
    })),
);

function render(Component: ComponentType): string {
  return prerender([{ page: '', pattern: '/', Component }])[0]?.html ?? '';
}

const layout = render(() => (
  <Layout loading={false} links={gap('links')}>
    {createElement('page-outlet')}
  </Layout>
));
const noScript =
  '<noscript><p style="font:16px system-ui;text-align:center">Turn on JavaScript to pay or sign in.</p></noscript>';

export const frame = {
  routes,
  siteName: `${brand.name}`,
  shared,
  pending: render(PendingPage),
  notFound: render(NotFoundPage),
  document: [
    '<!doctype html><html lang="en"><head><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<link rel="icon" href="${brand.logo.url}">${documentMarks.head}</head>`,
    `<body>${noScript}<div id="root">${layout}</div>${documentMarks.tail}</body></html>`,
  ].join(''),
};
