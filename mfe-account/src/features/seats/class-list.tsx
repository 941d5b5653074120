import { Button, Card, count, layout, VisuallyHidden } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { describeClassEnd } from '../courses/course-day';
import type { Class } from '../courses/last-day-dialog';
import { ExportButton } from './export-button';
import type { SeatsToRelease } from './release-dialog';

interface ClassListProps {
  classes: Class[];
  onDate(of: Class): void;
  onRelease(seats: SeatsToRelease): void;
}

export function ClassList({ classes, onDate, onRelease }: ClassListProps): ReactNode {
  return (
    <Card as="section" aria-label="Classes">
      <h2 className={layout.cardTitle}>Classes</h2>
      <ul className={layout.rows}>
        {classes.map((one) => {
          const { name, seats, covered, fingerprint, end } = one;
          return (
            <li key={name}>
              <div>
                <strong>{name}</strong>
                <p className={layout.note}>
                  {count(covered, 'seat')}
                  {seats > covered &&
                    `, and ${count(seats - covered, 'holder')} without a working seat`}
                  {end && ` · ${describeClassEnd(one)}`}
                </p>
              </div>
              <div className={layout.actions}>
                <Button variant="secondary" size="small" onClick={() => onDate(one)}>
                  {end ? 'Change last day' : 'Set last day'}
                  <VisuallyHidden> of {name}</VisuallyHidden>
                </Button>
                <ExportButton of={name} query={{ className: name }} />
                <Button
                  variant="secondary"
                  size="small"
                  onClick={() =>
                    onRelease({ of: name, seats, body: { className: name, fingerprint } })
                  }
                >
                  Release class<VisuallyHidden> {name}</VisuallyHidden>
                </Button>
              </div>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
