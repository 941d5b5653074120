import { Loaded } from '@aerodeck/module-kit/data';
import { asciiDigits } from '@aerodeck/module-kit/readers';
import { count, formatLastDay, RadioGroup, TextField, useSettled } from '@aerodeck/module-kit/ui';
import { use, useState, type ReactNode } from 'react';
import { ActionButton } from '../../actions/action-button';
import { ActionDialog } from '../../actions/action-dialog';
import { Tell } from '../outcome';
import { usePreview } from '../../actions/use-preview';
import { labelFor, noneLeft, type Chosen, type Touched } from './chosen';

type Way = 'days' | 'until';

const ways = [
  { value: 'days', label: 'By a number of days' },
  { value: 'until', label: 'To a date' },
] as const;

export function ExtendButton(chosen: Chosen): ReactNode {
  return (
    <ActionButton label={labelFor('Extend', chosen)} about={chosen.name}>
      {(close) => <ExtendDialog {...chosen} onClose={close} />}
    </ActionButton>
  );
}

/** The API's `until` is the day at whose start, in UTC, a licence ends. People name its last day. */
function readTerm(way: Way, typed: string): { days: number } | { until: string } | undefined {
  const text = asciiDigits(typed).trim();
  if (way === 'days') return /^[1-9]\d{0,3}$/.test(text) ? { days: Number(text) } : undefined;
  if (!/^2\d{3}-\d\d-\d\d$/.test(text)) return undefined;
  return { until: new Date(Date.parse(text) + 86_400_000).toISOString().slice(0, 10) };
}

function ExtendDialog({ name, choice, onClose }: Chosen & { onClose(): void }): ReactNode {
  const tell = use(Tell);
  const [way, setWay] = useState<Way>('days');
  const [typed, setTyped] = useState({ days: '30', until: '' });
  const settled = useSettled(typed[way]);
  const term = readTerm(way, settled);
  const { query, fingerprint } = usePreview(
    (request) => request('POST /api/admin/licences/preview', { body: { ...choice, ...term } }),
    term,
  );
  const fields = (
    <>
      <RadioGroup<Way> legend="Extend" name="way" options={ways} value={way} onChange={setWay} />
      <TextField
        key={way}
        {...(way === 'days'
          ? { label: 'Days', inputMode: 'numeric', autoComplete: 'off' }
          : { label: 'Last day', hint: 'It ends at midnight, UTC.', type: 'date' })}
        error={way === 'days' && !readTerm(way, typed.days) && 'Give a whole number, 1 to 9999.'}
        value={typed[way]}
        onChange={({ target }) => setTyped({ ...typed, [way]: target.value })}
      />
    </>
  );
  return (
    <ActionDialog
      title={`Extend ${name}`}
      confirm="Extend"
      ready={settled === typed[way] && !!query.data?.extendedUntil}
      fields={fields}
      act={(request, reason) =>
        request('POST /api/admin/licences/extend', {
          body: { ...choice, ...term, fingerprint, reason },
        })
      }
      onDone={({ changed }) => tell(`Extended ${count(changed, 'licence')}.`)}
      onClose={onClose}
    >
      <div aria-live="polite" style={{ minHeight: '4.5em' }}>
        <Loaded query={query} what="the new date">
          {(touched) => <p>{describe(touched)}</p>}
        </Loaded>
      </div>
    </ActionDialog>
  );
}

function describe({ licences, renewing, suspended, extendedUntil }: Touched): string {
  if (licences === 0) return noneLeft;
  if (!extendedUntil) return 'Say for how long. The time is free of charge.';
  const days = [...new Set([extendedUntil.first, extendedUntil.last].map(formatLastDay))];
  return [
    `${count(licences, 'licence')} will be paid until ${days.join(' to ')}, free of charge.`,
    renewing > 0 && 'Renewals are still charged on their dates, and add their time to this.',
    suspended > 0 && 'A suspension stays.',
  ]
    .filter(Boolean)
    .join(' ');
}
