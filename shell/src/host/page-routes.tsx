import { matchRoute } from '@aerodeck/federation/loader';
import type { ReactNode } from 'react';
import { useLocation, useRoutes } from 'react-router-dom';
import { ErrorPage, NotFoundPage } from '../pages/error-page';
import { PendingPage } from '../pages/pending-page';
import { routes } from '../routes';
import { Region, type Retry } from './region';

/** Shows the page of the router's location. */
export function PageRoutes({ onReady }: { onReady?(): void }): ReactNode {
  // The router alone would pass a malformed path on to a module.
  const known = matchRoute(routes, useLocation().pathname) ? routes : [];
  return useRoutes([
    ...known.map(({ pattern, module, page }) => ({
      path: pattern,
      element: (
        <Region
          module={module}
          expose={page}
          pending={<PendingPage />}
          renderFailure={pageFailure}
          onReady={onReady}
        />
      ),
    })),
    { path: '*', element: <NotFoundPage /> },
  ]);
}

function pageFailure(retry: Retry): ReactNode {
  return (
    <ErrorPage
      message="This page could not be loaded. Check your connection and try again."
      retry={retry}
    />
  );
}
