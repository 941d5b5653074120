import type { Licence } from '@aerodeck/module-kit/domain';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { Card, formatDate, LicenceKey } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Facts } from '../../components/facts';
import { useProductTitle } from '../../text/use-product-title';
import { LicenceActions } from './licence-actions';
import { LicenceHeading } from './licence-heading';

interface LicenceCardProps {
  licence: Licence;
  heading: 'h2' | 'h3';
}

export function LicenceCard({ licence, heading }: LicenceCardProps): ReactNode {
  const titleOf = useProductTitle();
  const revoked = licence.status === 'revoked';
  return (
    <Card as="li">
      <LicenceHeading as={heading} licence={licence} supportEnded={licence.monthsLapsed !== null} />
      <LicenceKey value={licence.key} download={licence.download} />
      <Facts
        facts={{
          [dateLabel(licence)]: !revoked && formatDate(licence.paidUntil),
          Renewal: !revoked && (licence.renews ? 'Automatic' : 'Off'),
          'Add-ons': licence.addOns.map(titleOf).join(', '),
          Bought: formatDate(licence.purchasedAt),
          Holder: licence.holder && displayAddress(licence.holder.email),
          'Offered to': licence.transfer && displayAddress(licence.transfer.to),
        }}
      />
      {!revoked && <LicenceActions licence={licence} />}
    </Card>
  );
}

function dateLabel({ kind, status, monthsLapsed }: Licence): string {
  if (kind === 'suite') return monthsLapsed === null ? 'Support until' : 'Support ended on';
  return status === 'expired' ? 'Ended on' : 'Paid until';
}
