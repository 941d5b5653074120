import { displayAddress } from '@aerodeck/module-kit/readers';
import { Badge, useProductTitle, type Tone } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { useStaff } from '../../frame/use-staff';
import { formatEnd } from '../../history/format-time';
import { Actions, Code, Detail } from '../../lists/rows';
import type { Licence } from '../customer';
import { CustomerLink } from '../customer-link';
import { DeviceRow } from './device-row';
import { ExtendButton } from './extend-button';
import { ResendButton } from './resend-button';
import { RestrictButton } from './restrict-button';

function statusOf({ status, restriction, invoiceCancelled, state }: Licence): [Tone, string] {
  if (status === 'revoked' && invoiceCancelled) return ['neutral', 'Invoice cancelled'];
  if (status === 'revoked') return ['neutral', restriction === 'revoked' ? 'Revoked' : 'Refunded'];
  if (status === 'suspended') return ['danger', restriction ? 'Suspended' : 'Charged back'];
  if (status === 'expired') return ['neutral', 'Expired'];
  if (state.inGrace) return ['warning', 'Payment due'];
  return state.covers === 'use' ? ['warning', 'Support ended'] : ['success', 'Active'];
}

interface LicenceRowsProps {
  licence: Licence;
  /** Whose page this is: the owner's or the holder's. */
  customerId: string;
}

export function LicenceRows({ licence, customerId }: LicenceRowsProps): ReactNode {
  const { title, key, addOns, ownerId, ownerEmail, holder, holderId, transfer, terms } = licence;
  const titleOf = useProductTitle();
  const [tone, status] = statusOf(licence);
  const isRevoked = licence.status === 'revoked';
  return (
    <tbody>
      <tr>
        <th scope="row">
          {[title, ...addOns.map(titleOf)].join(' + ')}
          <div>
            <Code>{key}</Code>
          </div>
          {ownerId !== customerId && (
            <Detail>
              A seat of <CustomerLink id={ownerId} email={ownerEmail} />
            </Detail>
          )}
          {holder && holderId && (
            <Detail>
              Held by {holder.name} <CustomerLink id={holderId} email={holder.email} />
              {holder.className && `, ${holder.className}`}
            </Detail>
          )}
          {transfer && <Detail>On offer to {displayAddress(transfer.to)}</Detail>}
        </th>
        <td data-label="Status">
          <Badge tone={tone}>{status}</Badge>
        </td>
        <td data-label="Paid until">
          {isRevoked ? '–' : formatEnd(licence.paidUntil)}
          {!isRevoked && <Detail>{licence.renews ? 'Renews' : 'Does not renew'}</Detail>}
        </td>
        <td data-label="Devices">
          {licence.devices.length}
          {terms && ` of ${terms.deviceLimit}`}
        </td>
        <Actions>
          {!isRevoked && <LicenceActions licence={licence} customerId={customerId} />}
        </Actions>
      </tr>
      {licence.devices.map((device) => (
        <DeviceRow key={device.id} device={device} />
      ))}
    </tbody>
  );
}

function LicenceActions({ licence, customerId }: LicenceRowsProps): ReactNode {
  const { key, title, ownerId, ownerEmail, restriction } = licence;
  const isOwner = useStaff().role === 'owner';
  const name = `${title}, key ending ${key.slice(-5)}`;
  const chosen = { name, choice: { keys: [key], ownerId } };
  return (
    <>
      {/* One key goes to its owner. A holder gets theirs through "Resend all keys". */}
      {ownerId === customerId && (
        <ResendButton label="Resend" about={name} reference={key} to={ownerEmail} />
      )}
      <ExtendButton {...chosen} />
      <RestrictButton {...chosen} action={restriction === 'suspended' ? 'restore' : 'suspend'} />
      {isOwner && <RestrictButton {...chosen} action="revoke" />}
    </>
  );
}
