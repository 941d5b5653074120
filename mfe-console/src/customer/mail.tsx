import { displayAddress } from '@aerodeck/module-kit/readers';
import { Badge } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Section } from '../frame/section';
import { formatTime } from '../history/format-time';
import { Detail, Rows } from '../lists/rows';
import { usePages } from '../lists/use-pages';
import type { Customer } from './customer';

const statuses = {
  waiting: <Badge tone="warning">Waiting</Badge>,
  sent: <Badge tone="success">Sent</Badge>,
  refused: <Badge tone="danger">Refused</Badge>,
};

export function Mail({ customer: { id, email } }: { customer: Customer }): ReactNode {
  const query = usePages(
    ['mail', id],
    (request, after?: string) =>
      request('GET /api/admin/customers/{id}/mail', { params: { id }, query: { limit: 5, after } }),
    (page) => page.mail,
    // Mail leaves a moment after the change that queued it.
    (mail) => mail.some(({ status }) => status === 'waiting'),
  );
  return (
    <Section title="Mail">
      <Rows query={query} what="mails" columns={['Subject', 'Status', 'When']} none="No mail.">
        {(mail) => (
          <tbody key={mail.id}>
            <tr>
              <th scope="row">
                {mail.subject}
                {mail.recipient !== email && <Detail>to {displayAddress(mail.recipient)}</Detail>}
              </th>
              <td data-label="Status">
                {statuses[mail.status]}
                {mail.status !== 'sent' && <Detail>{mail.error}</Detail>}
              </td>
              <td data-label="When">{formatTime(mail.at)}</td>
            </tr>
          </tbody>
        )}
      </Rows>
    </Section>
  );
}
