import { describeUse, findProduct, isLicensed, type Licence } from '@aerodeck/module-kit/domain';
import { useCatalogue } from '@aerodeck/module-kit';
import { layout } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { LicenceBadge } from './licence-badge';

interface LicenceHeadingProps {
  licence: Pick<Licence, 'product' | 'title' | 'status'> & Partial<Pick<Licence, 'state'>>;
  as: 'h2' | 'h3';
}

/** A licence's title and status, and below them its terms. */
export function LicenceHeading({ licence, as: Heading }: LicenceHeadingProps): ReactNode {
  const catalogue = useCatalogue();
  const product = catalogue && findProduct(catalogue, licence.product);
  return (
    <div className={layout.tight}>
      <div className={layout.spread}>
        <Heading className={layout.cardTitle}>{licence.title}</Heading>
        <LicenceBadge status={licence.status} state={licence.state} />
      </div>
      {product && isLicensed(product) && <p className={layout.note}>{describeUse(product)}</p>}
    </div>
  );
}
