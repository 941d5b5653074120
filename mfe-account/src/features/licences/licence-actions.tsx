import type { Licence } from '@aerodeck/module-kit/domain';
import { ButtonLink, layout, useProductTitle } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { DevicesButton } from '../devices/devices-button';
import { TransferButton } from '../transfers/transfer-button';
import { VersionsButton } from '../versions/versions-button';

const look = { variant: 'secondary', size: 'small' } as const;

export function LicenceActions({ licence }: { licence: Licence }): ReactNode {
  const titleOf = useProductTitle();
  const active = licence.status === 'active';
  const purchase = `/buy-suite-nc-support-extension?licence=${licence.id}`;
  return (
    <div className={layout.actions}>
      <VersionsButton licence={licence} />
      <DevicesButton licence={licence} />
      {licence.kind === 'trainer' && licence.state.canExtend && (
        <ButtonLink to={`/my/renew?licence=${licence.id}`} {...look}>
          Renew
        </ButtonLink>
      )}
      {active && licence.kind === 'trainer' && (
        <ButtonLink to="/my/seats" {...look}>
          Manage seats
        </ButtonLink>
      )}
      {active && licence.kind === 'suite' && (
        <>
          {licence.state.canExtend && (
            <ButtonLink to={purchase} {...look}>
              Extend support
            </ButtonLink>
          )}
          {licence.availableAddOns.map((key) => (
            <ButtonLink key={key} to={`${purchase}&addOn=${key}`} {...look}>
              Add the {titleOf(key)}
            </ButtonLink>
          ))}
          <TransferButton licence={licence} />
        </>
      )}
    </div>
  );
}
