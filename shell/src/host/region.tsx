import { devVersion } from '@aerodeck/federation/loader';
import { use, useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { RegionBoundary } from './region-boundary';
import { regionKey, RegionsContext, type RegionName } from './regions';

export interface Retry {
  retrying: boolean;
  onRetry(): void;
}

interface RegionProps extends RegionName {
  props?: object;
  pending?: ReactNode;
  /** Without it, the page does without the region and says nothing. */
  renderFailure?(retry: Retry): ReactNode;
  /** Called when the module's content answers to input. */
  onReady?(): void;
}

/** Mounts a page, a slot or an extension. Whatever goes wrong with its module stays inside it. */
export function Region({
  module,
  expose,
  props,
  pending,
  renderFailure,
  onReady,
}: RegionProps): ReactNode {
  const regions = use(RegionsContext);
  if (!regions) throw new Error('A region needs a host.');
  const name = { module, expose };
  // The page's region is loaded before it hydrates, so the first render must see the same state.
  const read = () => regions.states.getState()[regionKey(name)];
  const state = useSyncExternalStore(regions.states.subscribe, read, read);
  const { pathname, search } = useLocation();

  useEffect(() => {
    if (!state) void regions.open({ module, expose });
    else if (state.status === 'ready') onReady?.();
  }, [regions, module, expose, state, onReady]);

  if (!state) return pending;
  if (state.status === 'failed') {
    return renderFailure?.({ retrying: state.retrying, onRetry: () => void regions.retry(name) });
  }
  const { version, exports } = state;
  return (
    <RegionBoundary
      key={`${regionKey(name)} ${version}`}
      address={pathname + search}
      silent={!renderFailure}
      inDevelopment={version === devVersion}
      onCrash={(error) => regions.reject(name, version, error)}
    >
      <div data-module={module} data-version={version}>
        <exports.default {...props} />
      </div>
    </RegionBoundary>
  );
}
