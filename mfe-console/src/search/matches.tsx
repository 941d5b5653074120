import { Loaded } from '@aerodeck/module-kit/data';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { Badge, count, layout, Link, Table } from '@aerodeck/module-kit/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { customerPath, nameOf } from '../customer/customer-link';
import pageStyles from '../frame/console-page.module.css';
import { Head } from '../lists/head';
import type { Found, Match } from './match';

const fields: Record<Match['field'], string> = {
  address: 'Address',
  'former-address': 'Former address',
  name: 'Name',
  key: 'Key',
  'replaced-key': 'Replaced key',
  order: 'Order',
  invoice: 'Invoice',
  subscription: 'Subscription',
  'purchase-order': 'Purchase order',
  quote: 'Quote',
};

interface MatchesProps {
  query: UseQueryResult<Found>;
  /** False while the list is still that of an earlier search. */
  isCurrent: boolean;
  onOpen(match: Match): void;
}

export function Matches({ query, isCurrent, onOpen }: MatchesProps): ReactNode {
  return (
    <div className={pageStyles.section}>
      <h1 className={pageStyles.heading}>Matches</h1>
      <Loaded query={query} what="the matches">
        {(found) => (
          <>
            <p role="status" className={layout.note}>
              {isCurrent ? summarise(found) : 'Searching…'}
            </p>
            {found.matches.length > 0 && (
              <Table dense aria-label="Matches">
                <Head columns={['Customer', 'Found by', 'Has']} />
                <tbody>
                  {found.matches.map((match) => (
                    <MatchRow key={match.customerId} match={match} onOpen={() => onOpen(match)} />
                  ))}
                </tbody>
              </Table>
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}

function summarise({ matches, more }: Found): string {
  if (more)
    return `The first ${count(matches.length, 'customer')}. Type more to see the right one.`;
  if (matches.length > 0) return `${count(matches.length, 'customer')} found.`;
  return 'Nobody was found. Try a shorter part of the address, or the number on their invoice.';
}

function MatchRow({ match, onOpen }: { match: Match; onOpen(): void }): ReactNode {
  const { customerId, email, field, text, closeness, licences, seats } = match;
  const has = [licences && count(licences, 'licence'), seats && count(seats, 'seat')];
  return (
    <tr>
      <th scope="row">
        <Link to={customerPath(customerId)} translate="no" onClick={onOpen}>
          {nameOf(email)}
        </Link>
      </th>
      <td data-label="Found by">
        {fields[field]}{' '}
        {field !== 'address' && (
          <span translate="no">{field === 'former-address' ? displayAddress(text) : text} </span>
        )}
        {closeness === 'close' && <Badge tone="warning">Spelt differently</Badge>}
      </td>
      <td data-label="Has">{has.filter(Boolean).join(', ') || 'No licence'}</td>
    </tr>
  );
}
