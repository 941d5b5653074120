import { matchRoute, type Route } from '@aerodeck/federation/loader';
import type { ReactNode } from 'react';
import { useLocation, useRoutes } from 'react-router-dom';
import { ErrorPage, NotFoundPage } from '../pages/error-page';
import { PendingPage } from '../pages/pending-page';
import { Region, type Retry } from './region';

interface PageRoutesProps {
  routes: readonly Route[];
  onReady?(): void;
}

/** Shows the page of the router's location. */
export function PageRoutes({ routes, onReady }: PageRoutesProps): ReactNode {
  // The router alone would rank the routes otherwise than the server, and pass on a malformed path.
  const route = matchRoute(routes, useLocation().pathname);
  return useRoutes([
    ...(route ? [route] : []).map(({ pattern, module, page }) => ({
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
