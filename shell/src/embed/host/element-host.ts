import type { Host, HostEvent } from '@aerodeck/shared-domain/contract';
import type { Regions } from '../../host/regions';
import { slotRenderer } from '../../host/render-slot';
import { emit } from '../emit';
import type { Placement } from '../protocol';
import type { ElementNavigation } from './element-navigation';
import { regionIn } from './element-pages';
import { startHandOff } from './hand-offs';
import type { Page } from './page';

/** The contract's host, as the modules in one element see it. */
export function createElementHost(
  page: Page,
  { kind, element }: Placement,
  regions: Regions,
  { navigate }: ElementNavigation,
): Host {
  function notify(event: HostEvent): boolean {
    if (event.type === 'selection') {
      const { type, ...selection } = event;
      return emit(element, 'aerodeck-selection', selection);
    }
    const { lines, path } = startHandOff(event.lines, self === top ? location.href : undefined);
    if (emit(element, 'aerodeck-checkout', { lines, url: page.shopUrl + path })) {
      page.openShop(path);
    }
    // Paying happens in the shop, never in an element.
    return false;
  }

  return {
    ...page.data,
    apiUrl: page.shopUrl,
    href: (to) => page.shopUrl + to,
    navigate,
    prefetch(to) {
      const region = regionIn(kind, to);
      if (region) regions.prefetch(region);
    },
    // The title is the site's.
    setTitle() {},
    needSession() {
      if (page.trusted) page.session.need();
    },
    notify,
    renderSlot: slotRenderer(page.loader),
  };
}
