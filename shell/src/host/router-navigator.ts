import type { Host } from '@aerodeck/shared-domain/contract';
import { createPath, type Navigator, type To } from 'react-router-dom';

/** The router only reads the address. Whatever would change it goes to the host. */
export function routerNavigator(host: Host): Navigator {
  const path = (to: To): string => (typeof to === 'string' ? to : createPath(to));
  return {
    createHref: (to) => host.href(path(to)),
    // Modules are given nothing that steps through the history.
    go() {},
    push: (to) => host.navigate(path(to)),
    replace: (to) => host.navigate(path(to), { replace: true }),
  };
}
