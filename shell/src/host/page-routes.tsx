import type { ReactNode } from 'react';
import { useRoutes } from 'react-router-dom';
import { ErrorPage, NotFoundPage } from '../pages/error-page';
import { PendingPage } from '../pages/pending-page';
import { routes } from '../routes';
import { Region, type Retry } from './region';

/** Shows the page of the router's location. */
export function PageRoutes({ onReady }: { onReady?(): void }): ReactNode {
  return useRoutes([
    ...routes.map(({ pattern, module, page }) => ({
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
