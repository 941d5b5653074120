import type { Route } from '@aerodeck/federation/loader';
import { useHost } from '@aerodeck/shared-domain/contract';
import { ButtonLink, Notice, Surface } from '@aerodeck/shared-ui';
import { useEffect, useLayoutEffect, useMemo, type ReactNode } from 'react';
import { parsePath, Router } from 'react-router-dom';
import { useStore, type StoreApi } from 'zustand';
import type { Failure } from '../../../../types/embed';
import { focusHeading } from '../../host/focus-heading';
import { PageRoutes } from '../../host/page-routes';
import { routerNavigator } from '../../host/router-navigator';
import { emit } from '../emit';
import type { Placement } from '../protocol';
import { shopLink } from '../shop-links';
import type { View } from './element-navigation';
import { SignInView } from './sign-in-view';

interface ElementViewProps {
  placement: Placement;
  routes: readonly Route[];
  /** False for an element that needs a trusted site and is on another. */
  allowed: boolean;
  view: StoreApi<View>;
  onReady(): void;
}

export function ElementView({
  placement,
  routes,
  allowed,
  view,
  onReady,
}: ElementViewProps): ReactNode {
  const { kind, element, container, onShown } = placement;
  const host = useHost();
  const { address, fault, key, state, arrival } = useStore(view);
  const navigator = useMemo(() => routerNavigator(host), [host]);
  useLayoutEffect(onShown, [onShown]);

  // The link has gone with its page, and the new one may begin above the viewport.
  useLayoutEffect(() => {
    if (!arrival) return;
    if (element.getBoundingClientRect().top < 0) element.scrollIntoView();
    return focusHeading(container);
  }, [container, element, arrival]);

  if (address === undefined) {
    return (
      <Refusal element={element} code="bad-attribute" message={fault}>
        <Notice tone="warning">{fault}</Notice>
      </Refusal>
    );
  }
  if (!allowed) {
    const message = `${self.origin} is not among the shop's TRUSTED_ORIGINS.`;
    return (
      <Refusal element={element} code="untrusted-origin" message={message}>
        {/* A target leaves the click to the browser. */}
        <ButtonLink to={address} target="_top">
          {shopLink(kind, host.shop.brand).label}
        </ButtonLink>
      </Refusal>
    );
  }
  return (
    <Router location={{ ...parsePath(address), key, state }} navigator={navigator}>
      {kind === 'sign-in' ? (
        <SignInView onReady={onReady} />
      ) : (
        <PageRoutes routes={routes} onReady={onReady} />
      )}
    </Router>
  );
}

type RefusalProps = Failure & { element: HTMLElement; children: ReactNode };

function Refusal({ element, code, message, children }: RefusalProps): ReactNode {
  useEffect(
    () => void emit(element, 'aerodeck-error', { code, message }),
    [element, code, message],
  );
  return <Surface>{children}</Surface>;
}
