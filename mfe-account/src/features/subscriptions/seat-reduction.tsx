import { Button, count, layout, Notice } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import type { SeatChoice } from './describe-seat-choice';
import { EndingSeats } from './ending-seats';
import { SeatChooser, type SeatChooserProps } from './seat-chooser';

export function SeatReduction(props: SeatChooserProps): ReactNode {
  const { seats, chosen, needed } = props;
  const [choosing, setChoosing] = useState(false);
  const ids = new Set(chosen);
  const isChosen = ({ licenceId }: SeatChoice): boolean => ids.has(licenceId);
  return (
    <>
      {choosing && <SeatChooser {...props} />}
      {chosen.length === needed ? (
        <EndingSeats seats={seats.filter(isChosen)} />
      ) : (
        <Notice tone="warning">
          You have chosen {count(chosen.length, 'seat')}, and {needed.toLocaleString('en')} must
          end.
        </Notice>
      )}
      {!choosing && (
        <div className={layout.actions}>
          <Button variant="secondary" size="small" onClick={() => setChoosing(true)}>
            Choose which seats end
          </Button>
        </div>
      )}
    </>
  );
}
