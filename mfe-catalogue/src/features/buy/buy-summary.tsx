import { describeUse, isLicensed, limits, type Catalogue } from '@aerodeck/shared-domain';
import { useHost, usePageTitle } from '@aerodeck/shared-domain/contract';
import { ButtonLink, Card, Link, Notice } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';
import { buyPath, paths } from '../../paths';
import { SmallPrint } from '../summary/amounts';
import { IgnoredAddOns } from '../summary/ignored-add-ons';
import { LineItems } from '../summary/line-items';
import { ProductHeading } from '../summary/product-heading';
import { QuoteTotals } from '../summary/quote-totals';
import { SummaryLayout } from '../summary/summary-layout';
import { CheaperOrder } from '../trainer/cheaper-order';
import { BuyActions } from './buy-actions';
import { configuratorPath } from './configurator-path';
import { useLinkedLine } from './use-linked-line';

export function BuySummary({ catalogue }: { catalogue: Catalogue }): ReactNode {
  const host = useHost();
  const { product, line, quote, overLimit } = useLinkedLine(catalogue);
  const discount = catalogue.discounts.find(({ code }) => quote.discountIds.includes(code));
  usePageTitle(product.title);

  return (
    <SummaryLayout
      summary={
        <>
          <QuoteTotals quote={quote} />
          <SmallPrint>Prices are excluding VAT. You can cancel renewals at any time.</SmallPrint>
          {isLicensed(product) ? (
            <BuyActions key={buyPath(product.key, line.quantity, line.addOns)} line={line} />
          ) : (
            <>
              <ButtonLink size="large" to={`${paths.supportExtension}?product=${product.key}`}>
                Choose licences
              </ButtonLink>
              <SmallPrint>
                This is a quote. The price follows from the licences that you choose.
              </SmallPrint>
            </>
          )}
        </>
      }
    >
      {overLimit && (
        <Notice tone="warning">
          The limit is {limits.quantity.toLocaleString('en')} of one product, so this is the price
          for that many.
        </Notice>
      )}
      <IgnoredAddOns codes={line.ignoredAddOns} />
      <Card>
        <ProductHeading product={product}>
          {isLicensed(product) ? (
            <>
              <p>{describeUse(product)}</p>
              <Link to={configuratorPath(product, line)}>Change selection</Link>
            </>
          ) : (
            <p>For Suite licences that you already own. Their keys stay the same.</p>
          )}
        </ProductHeading>
        <LineItems line={line} discountTitle={discount?.title ?? 'Discount'} />
      </Card>
      <CheaperOrder
        product={product}
        quantity={line.quantity}
        onAccept={(quantity) =>
          host.navigate(buyPath(product.key, quantity, line.addOns), { replace: true })
        }
      />
    </SummaryLayout>
  );
}
