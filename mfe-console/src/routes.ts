import { lazy, type ComponentType } from 'react';
import type { Role } from './frame/use-staff';
import { InboxCount } from './inbox/inbox-count';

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
  {
    path: 'inbox',
    role: 'owner',
    label: 'Inbox',
    Count: InboxCount,
    Page: lazy(() => import('./inbox/inbox')),
  },
  { path: 'figures', role: 'owner', label: 'Figures', Page: lazy(() => import('./figures/page')) },
  { path: 'codes', role: 'owner', label: 'Codes', Page: lazy(() => import('./codes/codes')) },
  {
    path: 'partners',
    role: 'owner',
    label: 'Partners',
    Page: lazy(() => import('./partners/partners')),
  },
  { path: 'partners/:code', role: 'owner', Page: lazy(() => import('./partners/partner-page')) },
  {
    path: 'licences',
    role: 'owner',
    label: 'Licences',
    Page: lazy(() => import('./licences/licences')),
  },
  {
    path: 'versions',
    role: 'owner',
    label: 'Versions',
    Page: lazy(() => import('./versions/versions')),
  },
  {
    path: 'releases',
    role: 'owner',
    label: 'Releases',
    Page: lazy(() => import('./releases/releases')),
  },
  { path: 'staff', role: 'owner', label: 'Staff', Page: lazy(() => import('./staff/staff')) },
  { path: 'tokens', role: 'owner', label: 'Tokens', Page: lazy(() => import('./tokens/tokens')) },
  { path: 'customers/:id', role: 'support', Page: lazy(() => import('./customer/customer-page')) },
  {
    path: 'audit',
    role: 'owner',
    label: 'Audit log',
    Page: lazy(() => import('./history/audit-page')),
  },
];
