import type { Host, HostEvent } from '@aerodeck/shared-domain/contract';
import type { Regions } from '../../host/regions';
import { slotRenderer } from '../../host/render-slot';
import { showAdditions } from '../../host/show-additions';
import { emit } from '../emit';
import type { Placement } from '../protocol';
import type { ElementNavigation } from './element-navigation';
import { regionIn } from './element-pages';
import { handOff } from './hand-off';
import type { Page } from './page';
import { withReferral } from './with-referral';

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
    handOff(page, element, event.lines);
    // Paying happens in the shop, never in an element.
    return false;
  }

  return {
    ...page.data,
    isEmbedded: true,
    apiUrl: page.shopUrl,
    href: (to) => page.shopUrl + withReferral(page.routes, to),
    navigate,
    prefetch(to) {
      const region = regionIn(page.routes, kind, to);
      if (region) regions.prefetch(region);
    },
    // The title is the site's.
    setTitle() {},
    needSession() {
      if (page.trusted) page.session.need();
    },
    notify,
    renderSlot: slotRenderer(page.loader),
    ...showAdditions(page.release),
  };
}
