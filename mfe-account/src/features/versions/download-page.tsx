import { useHost, useHydrated, usePageTitle } from '@aerodeck/module-kit';
import { Loaded } from '@aerodeck/module-kit/data';
import { ApiError, request } from '@aerodeck/module-kit/request';
import { Card, layout, Link, Loading, Notice, Page } from '@aerodeck/module-kit/ui';
import { QueryClient, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { VersionList } from './version-list';

/** Where the link in a licence's mail leads. It needs no sign-in. */
export function DownloadPage(): ReactNode {
  const title = 'Download your software';
  usePageTitle(title);
  // Mail programs take the full stop after a link for part of it.
  const pass = /[\w-]{1,100}/.exec(useLocation().hash)?.[0] ?? '';
  return (
    <Page width="narrow" title={title}>
      {useHydrated() ? <VersionsByPass key={pass} pass={pass} /> : <Loading />}
    </Page>
  );
}

function VersionsByPass({ pass }: { pass: string }): ReactNode {
  const host = useHost();
  // Not the session's cache, which is emptied when someone signs in or out.
  const [cache] = useState(() => new QueryClient());
  const query = useQuery(
    {
      queryKey: ['versions', pass],
      queryFn: () => request(host, 'POST /api/downloads/versions', { body: { pass } }),
      networkMode: 'always',
      retry: false,
    },
    cache,
  );
  if (query.error instanceof ApiError && query.error.code === 'link-invalid') {
    return (
      <Notice tone="warning" title="This link does not work">
        It may be cut short, or its licence may have a new key. We can{' '}
        <Link to="/my/keys">mail you your keys with a new link</Link>, or you can{' '}
        <Link to="/licenses">sign in</Link>.
      </Notice>
    );
  }
  return (
    <Loaded query={query} what="the versions">
      {(list) => (
        <Card>
          <div className={layout.tight}>
            <h2 className={layout.cardTitle}>{list.title}</h2>
            <p className={layout.note}>
              {list.keyEnding && `For the key ending in ${list.keyEnding}. `}
              <Link to="/licenses">Sign in</Link> to see all your licences.
            </p>
          </div>
          <VersionList list={list} query={query} />
        </Card>
      )}
    </Loaded>
  );
}
