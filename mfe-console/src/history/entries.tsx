import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { CustomerLink } from '../customer/customer-link';
import { Detail, Rows, Words } from '../lists/rows';
import { actorOf, particularsOf, titleOf, type Entry } from './describe-entry';
import { formatTime } from './format-time';

interface EntriesProps {
  query: UseInfiniteQueryResult<Entry[]>;
  none: string;
  /** Whose page this is. Entries about anyone else name them. */
  customerId?: string;
}

export function Entries({ query, none, customerId }: EntriesProps): ReactNode {
  return (
    <Rows query={query} what="entries" columns={['What', 'Who', 'Why', 'When']} none={none}>
      {(entry) => (
        <tbody key={entry.id}>
          <tr>
            <th scope="row">
              {titleOf(entry)}
              <Detail>{particularsOf(entry)}</Detail>
              {entry.customerId && entry.customerId !== customerId && (
                <Detail>
                  <CustomerLink id={entry.customerId} email={entry.email} />
                </Detail>
              )}
            </th>
            <Words label="Who">{actorOf(entry)}</Words>
            <Words label="Why">{entry.reason}</Words>
            <td data-label="When">
              <time dateTime={entry.at}>{formatTime(entry.at)}</time>
            </td>
          </tr>
        </tbody>
      )}
    </Rows>
  );
}
