import {
  adoptStylesheet,
  createLoader,
  type Loader,
  type Route,
} from '@aerodeck/federation/loader';
import type { PublicSettings } from '@aerodeck/shared-domain';
import { shareBrand } from '../../host/page-data';
import { createSessionStarter, type SessionStarter } from '../../host/session-starter';
import { shared } from '../../host/shared';
import { routesOf } from '../../routes';
import type { Shop } from '../protocol';
import { announceCart } from './announce-cart';
import { announcePurchases, type Purchases } from './announce-purchases';
import { announceSession } from './announce-session';
import { elementsInUse, type ElementsInUse } from './elements-in-use';

/** What all elements of a page share. */
export interface Page extends Shop {
  routes: Route[];
  loader: Loader;
  session: SessionStarter;
  elements: ElementsInUse;
  purchases: Purchases;
  /** Whether this site may hold a customer's tokens. */
  trusted: boolean;
  openShop(path: string): void;
}

export function createPage(shop: Shop): Page {
  const { shopUrl, shell } = shop;
  // The shell that runs may be the fallback, and reports go under its version.
  const release = { ...shop.release, modules: { ...shop.release.modules, shell } };
  const settings = withoutProviders(shop.data.settings);
  const loader = createLoader({ release, shopUrl, shared, loadStyles: adoptStylesheet });
  // The shop refuses to be framed, so a site that is itself in a frame opens it in a new tab.
  const openShop = (path: string): void => {
    if (self === top) location.assign(shopUrl + path);
    else open(shopUrl + path, '_blank', 'noopener');
  };
  shareBrand(shop.data);
  const elements = elementsInUse();
  announceCart(elements);
  announceSession(elements);
  return {
    ...shop,
    data: { ...shop.data, settings },
    routes: routesOf(shop.data.shop.brand),
    loader,
    session: createSessionStarter(loader, { settings, navigate: openShop }),
    elements,
    purchases: announcePurchases(shopUrl, elements),
    trusted: [shopUrl, ...settings.trustedOrigins].includes(self.origin),
    openShop,
  };
}

/** A federated sign-in works through the page's address, which here belongs to someone else. */
function withoutProviders(settings: PublicSettings): PublicSettings {
  const { identity } = settings;
  return { ...settings, identity: identity && { ...identity, oauth: undefined } };
}
