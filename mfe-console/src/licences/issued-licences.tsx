import { useRequest } from '@aerodeck/module-kit/data';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { count, formatLastDay, layout, LicenceKey, Notice } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { CustomerLink } from '../customer/customer-link';
import { matchesQuery } from '../search/matches-query';
import type { Issued } from './issue-once';

const mostKeys = 5;

export function IssuedLicences({ licences }: Issued): ReactNode {
  const request = useRequest();
  const { key: text = '', owner = '', paidUntil } = licences[0] ?? {};
  const { data: customerId } = useQuery({
    ...matchesQuery(request, text),
    select: ({ matches }) => matches[0]?.customerId,
  });
  return (
    <>
      <Notice tone="success" title={`Issued ${count(licences.length, 'licence')}`}>
        {paidUntil && `Paid up to and including ${formatLastDay(paidUntil)}.`}
      </Notice>
      <p>
        The mail is on its way to{' '}
        <span>
          {customerId ? <CustomerLink id={customerId} email={owner} /> : displayAddress(owner)}
        </span>
        .
      </p>
      {licences.slice(0, mostKeys).map(({ key }) => (
        <LicenceKey key={key} value={key} />
      ))}
      {licences.length > mostKeys && (
        <p className={layout.note}>The other keys are on the customer’s page.</p>
      )}
    </>
  );
}
