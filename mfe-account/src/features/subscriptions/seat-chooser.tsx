import { readSearch } from '@aerodeck/module-kit/readers';
import { Button, CheckboxGroup, count, layout, SearchBar } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { detailsOf, holderOf, type SeatChoice } from './describe-seat-choice';

const pageSize = 20;

export interface SeatChooserProps {
  seats: SeatChoice[];
  chosen: string[];
  needed: number;
  onChange(chosen: string[]): void;
}

export function SeatChooser({ seats, chosen, needed, onChange }: SeatChooserProps): ReactNode {
  const [text, setText] = useState('');
  const [limit, setLimit] = useState(pageSize);
  const matches = readSearch(text);
  const found = seats.filter((seat) =>
    matches({ lookupKey: seat.keyEnding, texts: [holderOf(seat), seat.holder?.className] }),
  );
  const shown = found.slice(0, limit);
  const ids = new Set(shown.map(({ licenceId }) => licenceId));
  return (
    <>
      {seats.length > pageSize && (
        <>
          <SearchBar
            placeholder="Name, address or class"
            value={text}
            onChange={setText}
            result={`${count(found.length, 'seat')} found`}
          />
          <div className={layout.actions}>
            <Button variant="secondary" size="small" onClick={() => onChange([])}>
              Clear the choice
            </Button>
            {text.trim() && found.length > 0 && (
              <Button
                variant="secondary"
                size="small"
                onClick={() =>
                  onChange([...new Set([...chosen, ...found.map((one) => one.licenceId)])])
                }
              >
                Choose the {count(found.length, 'seat')} found
              </Button>
            )}
          </div>
        </>
      )}
      <CheckboxGroup
        legend={`Choose ${count(needed, 'seat')} to end (${chosen.length.toLocaleString('en')} chosen)`}
        name="ending"
        options={shown.map((seat) => ({
          value: seat.licenceId,
          label: <span translate={seat.holder ? 'no' : undefined}>{holderOf(seat)}</span>,
          description: detailsOf(seat),
        }))}
        values={chosen}
        onChange={(ticked) => onChange([...chosen.filter((id) => !ids.has(id)), ...ticked])}
      />
      {found.length === 0 && <p>No seat matches.</p>}
      {found.length > limit && (
        <Button variant="secondary" size="small" onClick={() => setLimit(limit + pageSize)}>
          Show more seats
        </Button>
      )}
    </>
  );
}
