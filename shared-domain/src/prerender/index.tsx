import { renderToString } from 'react-dom/server';
import { Route, Routes, StaticRouter } from 'react-router-dom';
import { HostContext } from '../contract/host';
import type { Page } from '../contract/modules';
import { staticHost } from './static-host';

export { gap } from './gap';

export interface PublicPage {
  /** The name under which the module exposes the page. */
  page: string;
  Component: Page;
  /** The route's pattern, from which the page gets its parameters. `/*` serves all its paths. */
  pattern: string;
  /** The paths to render. By default, the pattern itself. */
  paths?: string[];
}

export interface PrerenderedPage {
  path: string;
  page: string;
  html: string;
}

/** Renders a module's public paths at build time. The default export of its `prerender` file. */
export function prerender(pages: readonly PublicPage[]): PrerenderedPage[] {
  return pages.flatMap(({ page, Component, pattern, paths = [pattern] }) =>
    paths.map((path) => ({
      path,
      page,
      html: renderToString(
        <StaticRouter location={path}>
          <HostContext value={staticHost}>
            <Routes>
              <Route path={pattern} element={<Component />} />
            </Routes>
          </HostContext>
        </StaticRouter>,
      ),
    })),
  );
}
