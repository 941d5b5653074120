import { Loaded, type SignedRequest } from '@aerodeck/module-kit/data';
import { count, layout } from '@aerodeck/module-kit/ui';
import { use, useState, type ReactNode } from 'react';
import { ActionButton } from '../../actions/action-button';
import { ActionDialog } from '../../actions/action-dialog';
import { Tell } from '../outcome';
import { usePreview } from '../../actions/use-preview';
import { describeOffline, labelFor, noneLeft, type Chosen, type Touched } from './chosen';

type Body = Chosen['choice'] & { fingerprint?: string; reason: string };

const actions = {
  suspend: {
    verb: 'Suspend',
    send: (request: SignedRequest, body: Body) =>
      request('POST /api/admin/licences/suspend', { body }),
    done: 'Suspended',
    changing: ({ licences, suspended }: Touched) => licences - suspended,
    needless: 'This is suspended already.',
    consequences: (many: string, { devices, offlineDevices, renewing }: Touched) => [
      `${many} will stop working until restored.`,
      devices > offlineDevices &&
        `${count(devices - offlineDevices, 'device')} can work offline for some days more.`,
      describeOffline(offlineDevices),
      renewing > 0 && 'Renewals are still charged.',
    ],
  },
  restore: {
    verb: 'Restore',
    send: (request: SignedRequest, body: Body) =>
      request('POST /api/admin/licences/restore', { body }),
    done: 'Restored',
    changing: ({ suspended }: Touched) => suspended,
    needless: 'Staff have not suspended this.',
    consequences: (many: string) => [
      `The suspension of ${many} is lifted. Keys and devices stay the same.`,
      'A licence whose payment was charged back stays suspended.',
    ],
  },
  revoke: {
    verb: 'Revoke',
    send: (request: SignedRequest, body: Body) =>
      request('POST /api/admin/licences/revoke', { body }),
    done: 'Revoked',
    changing: ({ licences }: Touched) => licences,
    needless: noneLeft,
    consequences: (many: string, { devices, offlineDevices, renewing, held }: Touched) => [
      `${many} will stop working for good. This cannot be undone.`,
      devices > offlineDevices && `${count(devices - offlineDevices, 'device')} will be shut out.`,
      describeOffline(offlineDevices),
      held > 0 && `${count(held, 'seat holder')} will lose their seat.`,
      renewing > 0 && `${count(renewing, 'renewal')} will stop.`,
      'No money is paid back. For that, refund the payment instead.',
    ],
  },
};

interface RestrictProps extends Chosen {
  action: keyof typeof actions;
}

export function RestrictButton(props: RestrictProps): ReactNode {
  return (
    <ActionButton label={labelFor(actions[props.action].verb, props)} about={props.name}>
      {(close) => <RestrictDialog {...props} onClose={close} />}
    </ActionButton>
  );
}

function RestrictDialog(props: RestrictProps & { onClose(): void }): ReactNode {
  const { name, choice, onClose } = props;
  // A row's Suspend turns into Restore when the page reloads. An open dialog must not.
  const [action] = useState(props.action);
  const { verb, send, done, changing, needless, consequences } = actions[action];
  const tell = use(Tell);
  const { query, fingerprint } = usePreview((request) =>
    request('POST /api/admin/licences/preview', { body: choice }),
  );
  return (
    <ActionDialog
      title={`${verb} ${name}`}
      confirm={verb}
      variant={action === 'restore' ? 'primary' : 'danger'}
      ready={!!query.data && changing(query.data) > 0}
      act={(request, reason) => send(request, { ...choice, fingerprint, reason })}
      onDone={({ changed }) => tell(`${done} ${count(changed, 'licence')}.`)}
      onClose={onClose}
    >
      <Loaded query={query} what="the consequence">
        {(touched) =>
          changing(touched) === 0 ? (
            <p>{touched.licences === 0 ? noneLeft : needless}</p>
          ) : (
            <ul className={layout.bullets}>
              {consequences(count(changing(touched), 'licence'), touched).map(
                (line) => line && <li key={line}>{line}</li>,
              )}
            </ul>
          )
        }
      </Loaded>
    </ActionDialog>
  );
}
