import {
  createLoader,
  linksByPlace,
  matchRoute,
  payloadElementId,
  titleIn,
  type PagePayload,
} from '@aerodeck/federation/loader';
import { recordSignOuts } from '@aerodeck/shared-domain/checkout';
import type { Host } from '@aerodeck/shared-domain/contract';
import { hasSessionHint, onSessionHint } from '@aerodeck/shared-domain/session';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { guardRoot } from '../host/guard-root';
import { shareBrand, type PageData } from '../host/page-data';
import { onCaughtError } from '../host/region-boundary';
import { createRegions, regionKey, type RegionName } from '../host/regions';
import { slotRenderer } from '../host/render-slot';
import { createSessionStarter, sessionModule } from '../host/session-starter';
import { shared } from '../host/shared';
import { showAdditions } from '../host/show-additions';
import { ownPages, type OwnPage } from '../pages/own-pages';
import { routeTable } from '../routes';
import { createNavigation } from './navigation';
import { Site } from './site';

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

// Safari has no idle callback.
const whenIdle = (work: () => void): unknown => (window.requestIdleCallback ?? setTimeout)(work);

function regionAt(to: string): RegionName | undefined {
  const route = matchRoute(routes, new URL(to, location.href).pathname);
  return route && { module: route.module, expose: route.page };
}

const { release, data, prerendered } = JSON.parse(
  element(payloadElementId).textContent,
) as PagePayload<PageData>;

shareBrand(data);
const routes = routeTable(release, data.shop);
const loader = createLoader({ release, shared });
const navigation = createNavigation(routes, preparePage);
const session = createSessionStarter(loader, {
  settings: data.settings,
  navigate: navigation.navigate,
});
const regions = createRegions({
  loader,
  session,
  root: document,
  async loadOwn(page) {
    const version = release.modules.shell?.version ?? '';
    try {
      return { module: 'shell', version, exports: [await ownPages[page as OwnPage]()] };
    } catch (error) {
      loader.blame('shell', version, error);
      throw error;
    }
  },
});

const host: Host = {
  ...data,
  apiUrl: '',
  href: (to) => to,
  navigate: navigation.navigate,
  prefetch(to) {
    const name = regionAt(to);
    if (name) whenIdle(() => regions.prefetch(name));
  },
  setTitle: (title) => void (document.title = titleIn(data.shop.brand.name, title)),
  needSession: session.need,
  notify: () => true,
  renderSlot: slotRenderer(loader),
  ...showAdditions(release),
};

async function preparePage(path: string): Promise<void> {
  const route = matchRoute(routes, path);
  if (!route) return;
  if (route.preload?.some(({ module }) => module === sessionModule)) session.need();
  await regions.visit({ module: route.module, expose: route.page });
  if (route.module !== 'shell' || route.page !== 'text') return;
  // If the page's code did not load, its region says so.
  const text = await ownPages.text().catch(() => undefined);
  await text?.loadBody(host, path);
}

async function start(): Promise<void> {
  recordSignOuts();
  if (hasSessionHint()) session.need();
  onSessionHint(session.need);
  const name = regionAt(location.pathname);
  await preparePage(location.pathname);

  const site = (
    <Site
      host={host}
      links={linksByPlace(release.modules)}
      routes={routes}
      regions={regions}
      navigation={navigation}
    />
  );
  const state = name && regions.states.getState()[regionKey(name)];
  // The HTML is the released version's. A fallback draws its own.
  const matches =
    state?.status === 'ready' && state.version === release.modules[name?.module ?? '']?.version;
  const root = element('root');
  guardRoot(root);
  const isTranslated = root.querySelector('font') !== null;
  // At once, so that no translator comes between the look at the HTML and its use.
  flushSync(() => {
    if (prerendered && matches && !isTranslated) hydrateRoot(root, site, { onCaughtError });
    else createRoot(root, { onCaughtError }).render(site);
  });
}

void start();
