export {
  useCatalogue,
  useHost,
  useHydrated,
  useLinks,
  usePageTitle,
  useSession,
  useSettings,
  useShop,
} from './hooks';
export { useEntryState, useQueryText } from './address';
export { ExtensionPoint } from './extension-point';
export { gapOf } from './gap';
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
