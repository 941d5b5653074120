import { Loaded, useRequest } from '@aerodeck/module-kit/data';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { ApiError } from '@aerodeck/module-kit/request';
import { Facts } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { ConsolePage } from '../frame/console-page';
import { useStaff } from '../frame/use-staff';
import type { Customer } from './customer';
import { nameOf } from './customer-link';
import { Licences } from './licences/licences';
import { ResendButton } from './licences/resend-button';
import { Mail } from './mail';
import { Orders } from './orders/orders';
import { Outcomes } from './outcome';
import { People } from './people';
import { EraseButton } from './privacy/erase-button';
import { ExportButton } from './privacy/export-button';
import { LeftToDo, type Left } from './privacy/left-to-do';
import { Subscriptions } from './subscriptions';
import { Timeline } from './timeline';

export default function CustomerPage(): ReactNode {
  const { id = '' } = useParams();
  const request = useRequest();
  const query = useQuery({
    queryKey: ['customer', id],
    queryFn: () => request('GET /api/admin/customers/{id}', { params: { id } }),
  });
  if (query.error instanceof ApiError && [400, 404].includes(query.error.status)) {
    const lead = 'The link is incomplete, or two accounts have become one. Search for them above.';
    return <ConsolePage title="Customer not found" lead={lead} />;
  }
  return (
    <Outcomes>
      <Loaded query={query} what="the customer">
        {(customer) => <Overview customer={customer} />}
      </Loaded>
    </Outcomes>
  );
}

function Overview({ customer }: { customer: Customer }): ReactNode {
  const { id, email, formerEmails, hasSignedIn, licences, seats } = customer;
  const isOwner = useStaff().role === 'owner';
  const [left, setLeft] = useState<Left>();
  const actions = email && (
    <>
      {licences + seats > 0 && (
        <ResendButton label="Resend all keys" reference={email} to={email} />
      )}
      {isOwner && <ExportButton id={id} email={email} />}
      {isOwner && <EraseButton email={email} onSend={setLeft} />}
    </>
  );
  return (
    <ConsolePage
      title="Customer"
      heading={<span translate="no">{nameOf(email)}</span>}
      lead={!email && 'Their orders and payments stay, for the books.'}
      actions={actions}
    >
      {email ? (
        <Facts
          facts={{
            Account: hasSignedIn ? 'Has signed in' : 'Guest',
            Name: customer.name,
            'Licences owned': licences.toLocaleString('en'),
            'Seats held': seats > 0 && seats.toLocaleString('en'),
            Formerly: formerEmails.map(displayAddress).join(', '),
          }}
        />
      ) : (
        left && <LeftToDo {...left} />
      )}
      <People title="Members" column="Person" people={customer.members} />
      <People title="Member of" column="Account" people={customer.memberships} />
      <Licences customer={customer} />
      <Orders customer={customer} />
      <Subscriptions id={id} />
      <Mail customer={customer} />
      <Timeline id={id} />
    </ConsolePage>
  );
}
