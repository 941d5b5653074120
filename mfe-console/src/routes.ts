import { lazy, type ComponentType } from 'react';
import type { Role } from './frame/use-staff';

export interface ConsoleRoute {
  /** Below `/console`. */
  path: string;
  /** The lowest role that sees the page. The server checks each call by itself. */
  role: Role;
  /** Its name in the navigation, if it is there. */
  label?: string;
  /** Follows the label. */
  Count?: ComponentType;
  Page: ComponentType;
}

/** In the order of the navigation. */
export const routes: ConsoleRoute[] = [
  { path: '', role: 'support', label: 'Search', Page: lazy(() => import('./frame/home')) },
  { path: 'figures', role: 'owner', label: 'Figures', Page: lazy(() => import('./figures/page')) },
  { path: 'customers/:id', role: 'support', Page: lazy(() => import('./customer/customer-page')) },
  {
    path: 'audit',
    role: 'owner',
    label: 'Audit log',
    Page: lazy(() => import('./history/audit-page')),
  },
];
