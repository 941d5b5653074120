import type { Host } from '../contract/host';
import { gap } from './gap';

/** The host of a build: it has no catalogue, no settings and nowhere to go. */
export const staticHost: Host = {
  apiUrl: '',
  catalogue: undefined,
  get settings(): never {
    throw new Error('Prerendered HTML cannot depend on settings. Read them with useSettings.');
  },
  shop: gap('shop'),
  view: gap('view'),
  href: (to) => to,
  navigate() {},
  prefetch() {},
  setTitle() {},
  needSession() {},
  notify: () => true,
  renderSlot: (_name, _props, fallback) => fallback,
};
