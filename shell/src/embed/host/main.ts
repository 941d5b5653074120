import { hostKey, type HostScope } from '../protocol';
import { createPage } from './page';
import { mountElement } from './mount-element';

(globalThis as HostScope)[hostKey] = (shop) => {
  const page = createPage(shop);
  return (placement) => mountElement(page, placement);
};
