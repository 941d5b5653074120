import { Loaded } from '@aerodeck/module-kit/data';
import { count, useSettled } from '@aerodeck/module-kit/ui';
import { use, useState, type ReactNode } from 'react';
import { ActionButton } from '../../actions/action-button';
import { ActionDialog } from '../../actions/action-dialog';
import { usePreview } from '../../actions/use-preview';
import { formatTime } from '../../history/format-time';
import { readTerm, TermFields, type TypedTerm } from '../../licences/term-fields';
import { Tell } from '../outcome';
import { labelFor, noneLeft, type Chosen, type Touched } from './chosen';

export function ExtendButton(chosen: Chosen): ReactNode {
  return (
    <ActionButton label={labelFor('Extend', chosen)} about={chosen.name}>
      {(close) => <ExtendDialog {...chosen} onClose={close} />}
    </ActionButton>
  );
}

function ExtendDialog({ name, choice, onClose }: Chosen & { onClose(): void }): ReactNode {
  const tell = use(Tell);
  const [typed, setTyped] = useState<TypedTerm>({ kind: 'days', text: '30' });
  const settled = useSettled(typed.text);
  const term = readTerm({ ...typed, text: settled });
  const { query, fingerprint } = usePreview(
    (request) => request('POST /api/admin/licences/preview', { body: { ...choice, ...term } }),
    term,
  );
  const fields = (
    <TermFields
      legend="Extend"
      offered={['days', 'until']}
      term={typed}
      isFaulty={typed.text !== '' && !readTerm(typed)}
      onChange={setTyped}
    />
  );
  return (
    <ActionDialog
      title={`Extend ${name}`}
      confirm="Extend"
      ready={settled === typed.text && !!query.data?.extendedUntil}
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
  const days = [...new Set([extendedUntil.first, extendedUntil.last].map(formatTime))];
  return [
    `${count(licences, 'licence')} will be paid until ${days.join(' to ')}, free of charge. This cannot be taken back.`,
    renewing > 0 && 'Renewals are still charged on their dates, and add their time to this.',
    suspended > 0 && 'A suspension stays.',
  ]
    .filter(Boolean)
    .join(' ');
}
