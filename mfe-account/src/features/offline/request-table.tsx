import type { AnswerOf } from '@aerodeck/module-kit/domain';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { Badge, formatLastDay, layout, Table } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { formatCourseDay } from '../courses/course-day';
import styles from './offline.module.css';

export type Outcome = AnswerOf<'POST /api/activations/offline/preview'>['files'][number];
type Activation = NonNullable<Outcome['activation']>;

const reasons: Record<Activation['endsWith'], string> = {
  'paid-period': 'The end of the paid period',
  course: 'The last day of its course',
  grace: 'The renewal is not paid yet. Get a new token once it is.',
  'unpaid-invoice': 'The invoice is not paid yet. Get a new token once it is.',
};

interface RequestTableProps {
  outcomes: Outcome[];
  isDone: boolean;
}

export function RequestTable({ outcomes, isDone }: RequestTableProps): ReactNode {
  return (
    <Table aria-label="Request files" className={styles.table}>
      <thead>
        <tr>
          <th scope="col">Device</th>
          <th scope="col">Seat</th>
          <th scope="col">Works until</th>
          <th scope="col">Result</th>
        </tr>
      </thead>
      <tbody>
        {outcomes.map(({ name, deviceName, activation, refusal }, index) => (
          <tr key={index}>
            <th scope="row" translate="no">
              {deviceName ?? name}
              {deviceName && <p className={layout.note}>{name}</p>}
            </th>
            {activation ? <Seat {...activation} /> : <td colSpan={2}>{refusal?.detail}</td>}
            <td>
              <Result activation={activation} isDone={isDone} />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function Seat({ title, keyEnding, holder, until, endsWith, courseEnd }: Activation): ReactNode {
  return (
    <>
      <td data-label="Seat">
        {title}
        <p className={layout.note}>
          Key ending in <span translate="no">{keyEnding}</span>
          {holder && <span translate="no"> · {displayAddress(holder)}</span>}
        </p>
      </td>
      <td data-label="Works until">
        {endsWith === 'course' && courseEnd ? formatCourseDay(courseEnd) : formatLastDay(until)}
        <p className={layout.note}>{reasons[endsWith]}</p>
      </td>
    </>
  );
}

function Result({
  activation,
  isDone,
}: Pick<Outcome, 'activation'> & { isDone: boolean }): ReactNode {
  if (!activation) return <Badge tone="danger">No token</Badge>;
  if (isDone) return <Badge tone="success">Activated</Badge>;
  return <Badge>{activation.isRepeat ? 'Has its place' : 'Takes a place'}</Badge>;
}
