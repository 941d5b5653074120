import { Loaded } from '@aerodeck/module-kit/data';
import { ApiError } from '@aerodeck/module-kit/request';
import { EmptyState } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Outcome } from '../actions/outcome';
import { usePageAction } from '../actions/use-page-action';
import { ConsolePage } from '../frame/console-page';
import { Canaries } from './canaries';
import { LiveModules } from './live-modules';
import { ModuleErrors } from './module-errors';
import { ReleaseHistory } from './release-history';
import { RollbackDialog, type StepBack } from './rollback-dialog';
import { useLiveRelease } from './use-releases';

export default function Releases(): ReactNode {
  const live = useLiveRelease();
  const { action, outcome, open, ends } = usePageAction<StepBack>();
  if (live.error instanceof ApiError && live.error.code === 'releases-off') {
    return (
      <ConsolePage title="Releases">
        <EmptyState title="Releases are switched off here">{live.error.message}</EmptyState>
      </ConsolePage>
    );
  }
  return (
    <ConsolePage title="Releases" lead="Each part of the shop is released on its own.">
      <Outcome text={outcome} />
      <Loaded query={live} what="the releases">
        {({ release }) =>
          release ? (
            <>
              <LiveModules release={release} onStepBack={open} />
              <Canaries release={release} onStepBack={open} />
              <ModuleErrors modules={Object.keys(release.modules)} />
              <ReleaseHistory />
            </>
          ) : (
            <EmptyState title="Nothing is live" />
          )
        }
      </Loaded>
      {action && <RollbackDialog {...action} {...ends} />}
    </ConsolePage>
  );
}
