import { matchRoute, titleIn, type Route } from '@aerodeck/federation/loader';
import { HostContext, type Host } from '@aerodeck/shared-domain/contract';
import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { parsePath, Router } from 'react-router-dom';
import { useStore } from 'zustand';
import { focusHeading } from '../host/focus-heading';
import { PageRoutes } from '../host/page-routes';
import { RegionsContext, type Regions } from '../host/regions';
import { routerNavigator } from '../host/router-navigator';
import type { FrameLinks } from '../layout/frame-links';
import { Layout, mainId } from '../layout/layout';
import type { Navigation } from './navigation';

interface SiteProps {
  host: Host;
  links: FrameLinks;
  routes: readonly Route[];
  regions: Regions;
  navigation: Navigation;
}

export function Site({ host, links, routes, regions, navigation }: SiteProps): ReactNode {
  const { address, key, state, loading, arrival } = useStore(navigation.state);
  const { pathname = '/' } = parsePath(address);
  const route = matchRoute(routes, pathname);
  const navigator = useMemo(() => routerNavigator(host), [host]);

  // A layout effect, so that a page's own title, which is set in a plain effect, comes after it.
  useLayoutEffect(() => {
    document.title = titleIn(host.shop.brand.name, route?.title ?? 'Page not found');
  }, [host, route]);

  // A browser's Share takes the canonical link, and that describes the page that the server sent.
  useLayoutEffect(() => () => document.querySelector('link[rel=canonical]')?.remove(), [pathname]);

  useLayoutEffect(() => {
    const main = document.getElementById(mainId);
    if (!arrival || !main) return;
    if (arrival.atTop) window.scrollTo(0, 0);
    return focusHeading(main);
  }, [arrival]);

  return (
    <HostContext value={host}>
      <RegionsContext value={regions}>
        <Router location={{ ...parsePath(address), key, state }} navigator={navigator}>
          <Layout loading={loading} links={links}>
            <PageRoutes routes={routes} onReady={markInteractive} />
          </Layout>
        </Router>
      </RegionsContext>
    </HostContext>
  );
}

function markInteractive(): void {
  performance.mark('aerodeck:interactive');
}
