import { Loaded, useRequest } from '@aerodeck/module-kit/data';
import type { SeatOverview } from '@aerodeck/module-kit/domain';
import { layout, Link } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ComingUp } from './coming-up';
import { NeverActivated } from './never-activated';
import styles from './school.module.css';
import { SeatTable } from './seat-table';

/** Seats by product and class, who has yet to start, and what comes next. It names no amount. */
export function SchoolOverview(): ReactNode {
  const request = useRequest();
  const query = useQuery({
    queryKey: ['seat-overview'],
    queryFn: ({ signal }) => request('GET /api/seat-overview', { signal }),
  });
  return (
    <section aria-label="Seats" className={layout.stack}>
      <div className={layout.spread}>
        <h2>Seats</h2>
        <Link to="/my/seats">Manage seats</Link>
      </div>
      <Loaded query={query} what="your seats">
        {(overview) => <Parts {...overview} />}
      </Loaded>
    </section>
  );
}

function Parts({ groups, courses, terms }: SeatOverview): ReactNode {
  if (groups.length === 0) return <p className={layout.note}>No seat works at present.</p>;
  const waiting = groups.reduce((sum, { neverActivated }) => sum + neverActivated, 0);
  return (
    <>
      <SeatTable groups={groups} />
      <div className={styles.cards}>
        <ComingUp courses={courses} terms={terms} />
        {groups.some(({ assigned }) => assigned) && <NeverActivated total={waiting} />}
      </div>
    </>
  );
}
