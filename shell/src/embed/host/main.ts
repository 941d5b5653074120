import { hostKey, type HostScope, type Placement } from '../protocol';
import { elementMethods } from './element-methods';
import { createPage } from './page';
import { mountElement } from './mount-element';

(globalThis as HostScope)[hostKey] = (shop) => {
  const page = createPage(shop);
  return Object.assign((placement: Placement) => mountElement(page, placement), {
    methods: elementMethods(page),
    watch(element: HTMLElement) {
      page.elements.join(element);
      page.purchases.check();
    },
  });
};
