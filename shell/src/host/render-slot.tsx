import type { Loader } from '@aerodeck/federation/loader';
import type { Host } from '@aerodeck/shared-domain/contract';
import { Button, Notice } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';
import { Region, type Retry } from './region';
import { sessionModule } from './session-starter';

/** A slot comes from whichever module exposes it, so a new one needs no release of the shell. */
export function slotRenderer(loader: Loader): Host['renderSlot'] {
  return function renderSlot(name, props, fallback) {
    const module = loader.providerOf(name) ?? sessionModule;
    return (
      <Region
        module={module}
        expose={name}
        props={props}
        pending={fallback}
        renderFailure={slotFailure}
      />
    );
  };
}

function slotFailure({ retrying, onRetry }: Retry): ReactNode {
  const retry = (
    <Button variant="secondary" busy={retrying} onClick={onRetry}>
      Retry
    </Button>
  );
  return (
    <Notice tone="danger" title="This part of the page could not be loaded." action={retry}>
      Check your connection and try again.
    </Notice>
  );
}
