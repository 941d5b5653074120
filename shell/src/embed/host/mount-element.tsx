import { adoptStylesheet, extensionPrefix } from '@aerodeck/federation/loader';
import { useReferral } from '@aerodeck/shared-domain/cart';
import { HostContext } from '@aerodeck/shared-domain/contract';
import { createRoot } from 'react-dom/client';
import { guardRoot } from '../../host/guard-root';
import { onCaughtError } from '../../host/region-boundary';
import { createRegions, regionKey, RegionsContext } from '../../host/regions';
import { emit } from '../emit';
import { hostFiles } from '../host-files';
import type { Placement } from '../protocol';
import { currentCart } from './announce-cart';
import { brandColours } from './brand-colours';
import { createElementHost } from './element-host';
import { createElementNavigation } from './element-navigation';
import { regionIn } from './element-pages';
import { ElementView } from './element-view';
import type { Page } from './page';

const stylesPatienceMs = 15_000;

/** Shows an element's first page. Returns the function that takes everything down again. */
export function mountElement(page: Page, placement: Placement): () => void {
  const { kind, element, root, container, onFailure } = placement;
  const { loader, session } = page;
  const mounted = new AbortController();
  const { signal } = mounted;
  const allowed = page.trusted || (kind !== 'account' && kind !== 'sign-in');
  const regions = createRegions({ loader, session, root });
  const navigation = createElementNavigation(page, placement, regions, signal);
  const host = createElementHost(page, placement, regions, navigation);
  const reactRoot = createRoot(container, {
    onCaughtError,
    // React would report it to the site's own error handlers. It cannot unmount while it renders.
    onUncaughtError(error) {
      loader.blame('shell', page.shell.version, error);
      queueMicrotask(() => onFailure(error));
    },
  });
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, brandColours(page.data.shop.brand)];
  guardRoot(container, signal);
  page.elements.join(element);

  let ready = false;
  function onReady(): void {
    if (ready) return;
    ready = true;
    emit(element, 'aerodeck-ready', { cart: currentCart() });
  }

  async function loadFirstPage(): Promise<void> {
    const { address } = navigation.view.getState();
    const region = allowed && address && regionIn(page.routes, kind, address);
    if (!region) return;
    if (kind === 'account') session.need();
    // An element that is added after a failure gets a fresh try.
    await loader.reset(region.module, [region.expose]);
    await regions.open(region);
    if (regions.states.getState()[regionKey(region)]?.status !== 'ready') {
      throw new Error(`The ${region.module} module could not be loaded.`);
    }
  }

  async function show(): Promise<void> {
    await Promise.all([
      loadFirstPage(),
      // A cart that has used its code up would say so, until it learns of its own payment.
      useReferral.getState().code && page.purchases.known(),
      ...hostFiles(page, 'styles').map((file) => adoptStylesheet(file, root, stylesPatienceMs)),
    ]);
    if (signal.aborted) return;
    regions.states.subscribe((states, before) => {
      for (const [key, state] of Object.entries(states)) {
        if (state?.status !== 'failed' || before[key]?.status === 'failed') continue;
        // The element still does its job without another team's extension.
        if (key.includes(`/${extensionPrefix}`)) continue;
        const message = `${key} could not be loaded.`;
        emit(element, 'aerodeck-error', { code: 'unavailable', message });
      }
    });
    reactRoot.render(
      <HostContext value={host}>
        <RegionsContext value={regions}>
          <ElementView
            placement={placement}
            routes={page.routes}
            allowed={allowed}
            view={navigation.view}
            onReady={onReady}
          />
        </RegionsContext>
      </HostContext>,
    );
  }

  show().catch(onFailure);
  return () => {
    mounted.abort();
    page.elements.leave(element);
    reactRoot.unmount();
  };
}
