import { findProduct, type Licence } from '@aerodeck/shared-domain';
import { useCatalogue } from '@aerodeck/shared-domain/contract';
import { ButtonLink } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';

/** What the owner can still buy for a Suite. */
export function LicenceOffers({ licence }: { licence: Licence }): ReactNode {
  const catalogue = useCatalogue();
  const page = `/buy-suite-nc-support-extension?licence=${licence.id}`;
  const addOns = licence.availableAddOns.flatMap(
    (key) => (catalogue && findProduct(catalogue, key)) ?? [],
  );
  return (
    <>
      {!licence.renews && (
        <ButtonLink to={page} variant="secondary" size="small">
          Extend support
        </ButtonLink>
      )}
      {addOns.map(({ key, title }) => (
        <ButtonLink key={key} to={`${page}&addOn=${key}`} variant="secondary" size="small">
          Add the {title}
        </ButtonLink>
      ))}
    </>
  );
}
