import { Loaded, useRequest } from '@aerodeck/module-kit/data';
import { EmptyState, ShowMore, Table } from '@aerodeck/module-kit/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

const time = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function History(): ReactNode {
  const request = useRequest();
  const query = useInfiniteQuery({
    queryKey: ['history'],
    queryFn: ({ pageParam: after, signal }) =>
      request('GET /api/account-history', { query: { after: after || undefined }, signal }),
    initialPageParam: 0,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.entries),
  });
  return (
    <Loaded query={query} what="the history">
      {(entries) =>
        entries.length === 0 ? (
          <EmptyState title="Nothing has happened yet">
            Changes to this account’s seats, subscriptions and people are listed here.
          </EmptyState>
        ) : (
          <>
            <Table aria-label="History">
              <thead>
                <tr>
                  <th scope="col">What</th>
                  <th scope="col">Who</th>
                  <th scope="col">When</th>
                </tr>
              </thead>
              {entries.map(({ id, what, who, at }) => (
                <tbody key={id}>
                  <tr>
                    <th scope="row">{what}</th>
                    <td data-label="Who">{who}</td>
                    <td data-label="When">
                      <time dateTime={at}>{time.format(new Date(at))}</time>
                    </td>
                  </tr>
                </tbody>
              ))}
            </Table>
            <ShowMore query={query} what="entries" />
          </>
        )
      }
    </Loaded>
  );
}
