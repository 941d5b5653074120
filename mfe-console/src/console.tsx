import { Loading } from '@aerodeck/module-kit/ui';
import { Suspense, type ReactNode } from 'react';
import { Route, Routes, useLocation } from 'react-router-dom';
import { Frame } from './frame/frame';
import { NotFound } from './frame/not-found';
import { RequireOwner } from './frame/require-owner';
import { RequireStaff } from './frame/require-staff';
import { routes } from './routes';

export default function Console(): ReactNode {
  const { pathname } = useLocation();
  return (
    <RequireStaff>
      <Frame>
        {/* The key drops what a page holds of the customer before, open dialogs included. */}
        <Suspense key={pathname} fallback={<Loading />}>
          <Routes>
            {routes.map(({ path, role, Page }) => (
              <Route
                key={path}
                path={path}
                element={
                  role === 'owner' ? (
                    <RequireOwner>
                      <Page />
                    </RequireOwner>
                  ) : (
                    <Page />
                  )
                }
              />
            ))}
            <Route path="*" element={<NotFound />} />
          </Routes>
        </Suspense>
      </Frame>
    </RequireStaff>
  );
}
