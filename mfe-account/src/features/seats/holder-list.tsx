import { Loaded } from '@aerodeck/module-kit/data';
import { displayAddress } from '@aerodeck/module-kit/readers';
import {
  Button,
  Card,
  count,
  layout,
  SearchBar,
  SelectField,
  ShowMore,
  useSettled,
  VisuallyHidden,
} from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { DevicesButton } from '../devices/devices-button';
import { useLicences } from '../licences/use-licences';
import { HolderName } from './holder-name';
import type { SeatsToRelease } from './release-dialog';
import { SeatBadge } from './seat-badge';
import styles from './seats.module.css';

interface HolderListProps {
  classes: string[];
  onRelease(seats: SeatsToRelease): void;
}

export function HolderList({ classes, onRelease }: HolderListProps): ReactNode {
  const [text, setText] = useState('');
  const [chosenClass, chooseClass] = useState<string>();
  // A class that has been released is no longer there to filter by.
  const className = classes.find((name) => name === chosenClass);
  const search = useSettled(text.trim());
  const query = useLicences({ seat: 'assigned', search, className, limit: 25 });

  return (
    <Card as="section" aria-label="Holders">
      <h2 className={layout.cardTitle}>Holders</h2>
      <SearchBar
        placeholder="Name, address or key"
        value={text}
        onChange={setText}
        result={query.data && `${count(query.data.length, 'holder')} shown`}
      >
        {classes.length > 0 && (
          <SelectField
            label="Class"
            all="All classes"
            options={classes.map((name) => [name, name])}
            value={className}
            onChange={chooseClass}
          />
        )}
      </SearchBar>
      <Loaded query={query} what="the holders">
        {(seats) =>
          seats.length === 0 ? (
            <p>No holder matches.</p>
          ) : (
            <ul aria-busy={query.isPlaceholderData} className={layout.rows}>
              {seats.map(
                ({ holder, ...seat }) =>
                  holder && (
                    <li key={seat.id}>
                      <HolderName holder={holder} badge={<SeatBadge {...seat} />} />
                      <div className={styles.seat}>
                        <code translate="no" className={layout.key}>
                          {seat.key}
                        </code>
                        <p className={layout.note}>{seat.title}</p>
                      </div>
                      <div className={layout.actions}>
                        <DevicesButton licence={seat} />
                        <Button
                          variant="secondary"
                          size="small"
                          onClick={() =>
                            onRelease({
                              of: displayAddress(holder.email),
                              seats: 1,
                              body: { licenceIds: [seat.id], holders: [holder.email] },
                            })
                          }
                        >
                          Release
                          <VisuallyHidden>
                            {' '}
                            the seat of {displayAddress(holder.email)}
                          </VisuallyHidden>
                        </Button>
                      </div>
                    </li>
                  ),
              )}
            </ul>
          )
        }
      </Loaded>
      <ShowMore query={query} what="holders" />
    </Card>
  );
}
