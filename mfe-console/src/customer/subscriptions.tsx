import { useRequest } from '@aerodeck/module-kit/data';
import { formatPrice, type Subscription } from '@aerodeck/module-kit/domain';
import { Badge, type Tone } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Section } from '../frame/section';
import { formatDay } from '../history/format-time';
import { Code, Detail, Rows } from '../lists/rows';

const statuses: Record<Subscription['status'], [Tone, string]> = {
  active: ['success', 'Active'],
  ending: ['warning', 'Ending'],
  'past-due': ['danger', 'Past due'],
  paused: ['warning', 'Paused'],
  cancelled: ['neutral', 'Ended'],
};

const columns = ['Subscription', 'Status', 'Billed', 'Next payment, before VAT'];

export function Subscriptions({ id }: { id: string }): ReactNode {
  const request = useRequest();
  const query = useQuery({
    queryKey: ['subscriptions', id],
    queryFn: () => request('GET /api/admin/customers/{id}/subscriptions', { params: { id } }),
    select: (answer) => answer.subscriptions,
  });
  return (
    <Section title="Subscriptions">
      <Rows query={query} what="subscriptions" columns={columns} none="No subscriptions.">
        {(subscription) => <SubscriptionRow key={subscription.id} {...subscription} />}
      </Rows>
    </Section>
  );
}

function SubscriptionRow(subscription: Subscription): ReactNode {
  const { id, status, interval, startedAt, nextPayment, endsAt, ended, items } = subscription;
  const [tone, label] = statuses[ended ? 'cancelled' : status];
  return (
    <tbody>
      <tr>
        <th scope="row">
          {items.map(({ product, title, kind, quantity, stopped }) => (
            <div key={product}>
              {(quantity + stopped).toLocaleString('en')} × {kind === 'suite' && 'Support for '}
              {title}
              {quantity > 0 && stopped > 0 && `, ${stopped.toLocaleString('en')} stopped`}
            </div>
          ))}
          <Detail>
            <Code>{id}</Code>
          </Detail>
        </th>
        <td data-label="Status">
          <Badge tone={tone}>{label}</Badge>
          <Detail>
            {ended ? `${ended.reason}, ${formatDay(ended.at)}` : endsAt && formatDay(endsAt)}
          </Detail>
        </td>
        <td data-label="Billed">
          {interval === 'annual' ? 'Yearly' : 'Monthly'}
          {subscription.invoicing && ', by invoice'}
          <Detail>since {formatDay(startedAt)}</Detail>
        </td>
        <td data-label="Next payment, before VAT">
          {nextPayment && !ended
            ? `${formatPrice(nextPayment.amount)} on ${formatDay(nextPayment.date)}`
            : 'None'}
        </td>
      </tr>
    </tbody>
  );
}
