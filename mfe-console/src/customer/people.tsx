import { Table } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Section } from '../frame/section';
import { Head } from '../lists/head';
import { Detail } from '../lists/rows';
import styles from '../lists/rows.module.css';
import type { Customer } from './customer';
import { CustomerLink } from './customer-link';

interface PeopleProps {
  title: string;
  column: string;
  people: Customer['members'];
}

/** Most customers have no members and no memberships, and then this is nothing. */
export function People({ title, column, people }: PeopleProps): ReactNode {
  if (people.length === 0) return null;
  return (
    <Section title={title}>
      <Table dense aria-label={title} className={styles.rows}>
        <Head columns={[column, 'Role']} />
        {people.map(({ customerId, email, name, role, hasJoined }) => (
          <tbody key={customerId}>
            <tr>
              <th scope="row">
                <CustomerLink id={customerId} email={email} />
                <Detail>{name}</Detail>
              </th>
              <td data-label="Role">
                {role === 'admin' ? 'Admin' : 'Instructor'}
                {!hasJoined && ', invited'}
              </td>
            </tr>
          </tbody>
        ))}
      </Table>
    </Section>
  );
}
