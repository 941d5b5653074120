import { describeUse, findProduct, isLicensed, type Licence } from '@aerodeck/shared-domain';
import { useCatalogue } from '@aerodeck/shared-domain/contract';
import { Card, LicenceKey } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';
import { Facts } from '../../components/facts';
import layout from '../../components/layout.module.css';
import { formatDate } from '../../text/format-date';
import { LicenceBadge } from './licence-badge';
import { LicenceOffers } from './licence-offers';

interface LicenceCardProps {
  licence: Licence;
  heading: 'h2' | 'h3';
}

export function LicenceCard({ licence, heading: Heading }: LicenceCardProps): ReactNode {
  const catalogue = useCatalogue();
  const product = catalogue && findProduct(catalogue, licence.product);
  const addOns = licence.addOns.map(
    (key) => (catalogue && findProduct(catalogue, key)?.title) ?? key,
  );
  const revoked = licence.status === 'revoked';
  return (
    <Card as="li">
      <div className={layout.tight}>
        <div className={layout.spread}>
          <Heading className={layout.cardTitle}>{licence.title}</Heading>
          <LicenceBadge licence={licence} />
        </div>
        {product && isLicensed(product) && <p className={layout.note}>{describeUse(product)}</p>}
      </div>
      <LicenceKey value={licence.key} download={licence.download} />
      <Facts
        facts={{
          [dateLabel(licence)]: !revoked && formatDate(licence.paidUntil),
          Renewal: !revoked && (licence.renews ? 'Automatic' : 'Off'),
          'Add-ons': addOns.join(', '),
          Bought: formatDate(licence.purchasedAt),
        }}
      />
      {licence.status === 'active' && licence.kind === 'suite' && (
        <div className={layout.actions}>
          <LicenceOffers licence={licence} />
        </div>
      )}
    </Card>
  );
}

function dateLabel({ kind, status, monthsLapsed }: Licence): string {
  if (kind === 'suite') return monthsLapsed === null ? 'Support until' : 'Support ended on';
  return status === 'expired' ? 'Ended on' : 'Paid until';
}
