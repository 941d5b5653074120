export { useCatalogue, useHost, useHydrated, usePageTitle, useSession, useSettings } from './hooks';
export { useEntryState, useQueryText } from './address';
export {
  HostContext,
  type EntryState,
  type Host,
  type HostEvent,
  type NavigateOptions,
} from './host';
export type * from './modules';
export { PageError } from './page-error';
export { Slot } from './slot';
