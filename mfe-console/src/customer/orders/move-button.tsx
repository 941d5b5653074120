import { Loaded } from '@aerodeck/module-kit/data';
import {
  addressAdvice,
  addressInput,
  displayAddress,
  readAddress,
} from '@aerodeck/module-kit/readers';
import { count, layout, TextField } from '@aerodeck/module-kit/ui';
import { use, useRef, useState, type ReactNode } from 'react';
import { ActionButton } from '../../actions/action-button';
import { ActionDialog } from '../../actions/action-dialog';
import { usePreview } from '../../actions/use-preview';
import { CustomerLink } from '../customer-link';
import { describeOffline, type Chosen, type Touched } from '../licences/chosen';
import { Tell } from '../outcome';
import { Destination } from './destination';

interface MoveProps extends Chosen {
  orderId: string;
  from: string;
}

export function MoveButton(props: MoveProps): ReactNode {
  return (
    <ActionButton label="Move" about={props.name}>
      {(close) => <MoveDialog {...props} onClose={close} />}
    </ActionButton>
  );
}

function MoveDialog(props: MoveProps & { onClose(): void }): ReactNode {
  const { name, choice, orderId, from, onClose } = props;
  const tell = use(Tell);
  const [typed, setTyped] = useState('');
  const [isRefused, setRefused] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const email = readAddress(typed) ?? '';
  const { query, fingerprint } = usePreview((request) =>
    request('POST /api/admin/licences/preview', { body: choice }),
  );
  return (
    <ActionDialog
      title={`Move ${name}`}
      confirm="Move order"
      ready={!!query.data}
      fields={
        <TextField
          ref={field}
          label="New address"
          hint="Make sure that whoever asks is the buyer, for example by the invoice."
          error={isRefused && addressAdvice}
          {...addressInput}
          required
          autoComplete="off"
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setRefused(false);
          }}
        />
      }
      check={() => {
        setRefused(!email);
        if (!email) field.current?.focus();
        return !!email;
      }}
      act={(request, reason) =>
        request('POST /api/admin/orders/move', {
          body: { orderId, ownerId: choice.ownerId, email, fingerprint, reason },
        })
      }
      onDone={({ customerId, to }) =>
        tell(
          <>
            The order now belongs to <CustomerLink id={customerId} email={to} />.
          </>,
        )
      }
      onClose={onClose}
    >
      <Loaded query={query} what="the consequence">
        {(touched) => <Consequence {...touched} from={from} />}
      </Loaded>
      <Destination email={email} />
    </ActionDialog>
  );
}

function Consequence(touched: Touched & { from: string }): ReactNode {
  const { licences, offlineDevices, held, from } = touched;
  const devices = touched.devices - offlineDevices;
  return (
    <ul className={layout.bullets}>
      <li>
        The order, its invoices and any subscription leave{' '}
        <strong translate="no">{displayAddress(from)}</strong>.
      </li>
      {licences > 0 && (
        <li>
          {count(licences, 'key')} will be replaced and mailed to the new address. The old address
          is told.
        </li>
      )}
      {devices > 0 && <li>{count(devices, 'device')} must be activated again.</li>}
      {offlineDevices > 0 && <li>{describeOffline(offlineDevices)}</li>}
      {held > 0 && <li>{count(held, 'seat holder')} will lose their seat.</li>}
    </ul>
  );
}
