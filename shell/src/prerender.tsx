import { documentMarks, hideSampleLinks, sampleLinks } from '@aerodeck/federation/loader';
import { brand } from '@aerodeck/shared-domain';
import { prerender } from '@aerodeck/shared-domain/prerender';
import { createElement, type ComponentType } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { shared } from './host/shared';
import { Layout } from './layout/layout';
import { Logo } from './layout/logo';
import About from './pages/about';
import Demo from './pages/demo';
import { NotFoundPage } from './pages/error-page';
import ExtendingSupport from './pages/extending-support';
import type { OwnPage } from './pages/own-pages';
import { PendingPage } from './pages/pending-page';
import Playground from './pages/playground';
import SignIn from './pages/sign-in';
import { routes } from './routes';

const components: Record<OwnPage, ComponentType> = {
  about: About,
  demo: Demo,
  'extending-support': ExtendingSupport,
  playground: Playground,
  'sign-in': SignIn,
};

export default prerender(
  routes
    .filter(({ module }) => module === 'shell')
    .map(({ page, pattern }) => ({ page, pattern, Component: components[page as OwnPage] })),
);

function render(Component: ComponentType): string {
  return prerender([{ page: '', pattern: '/', Component }])[0]?.html ?? '';
}

const layout = hideSampleLinks(
  render(() => (
    <Layout loading={false} links={sampleLinks}>
      {createElement('page-outlet')}
    </Layout>
  )),
);
const icon = `data:image/svg+xml,${encodeURIComponent(renderToStaticMarkup(<Logo />))}`;
const noScript =
  '<noscript><p style="font:16px system-ui;text-align:center">Turn on JavaScript to see prices, buy or sign in.</p></noscript>';

export const frame = {
  routes,
  siteName: brand.name,
  shared,
  pending: render(PendingPage),
  notFound: render(NotFoundPage),
  document: [
    '<!doctype html><html lang="en"><head><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<link rel="icon" href="${icon}">${documentMarks.head}</head>`,
    `<body>${noScript}<div id="root">${layout}</div>${documentMarks.tail}</body></html>`,
  ].join(''),
};
