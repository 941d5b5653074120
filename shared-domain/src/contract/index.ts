export { useCatalogue, useHost, useHydrated, usePageTitle, useSession, useSettings } from './hooks';
export { HostContext, type Host, type HostEvent } from './host';
export type * from './modules';
export { PageError } from './page-error';
export { Slot } from './slot';
