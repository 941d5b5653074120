import type { Licence } from '@aerodeck/module-kit/domain';
import { Card } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { LicenceDetails } from './licence-details';
import { LicenceHeading } from './licence-heading';

/** More licences than this make totals and a table. */
export const mostCards = 5;

interface LicenceCardProps {
  licence: Licence;
  heading: 'h2' | 'h3';
}

export function LicenceCard({ licence, heading }: LicenceCardProps): ReactNode {
  return (
    <Card as="li">
      <LicenceHeading as={heading} licence={licence} />
      <LicenceDetails licence={licence} />
    </Card>
  );
}
