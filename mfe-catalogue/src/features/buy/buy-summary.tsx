import { describeUse, isLicensed, limits, type Catalogue } from '@aerodeck/module-kit/domain';
import { toCartLine } from '@aerodeck/module-kit/cart';
import { useEntryState, usePageTitle, useShop } from '@aerodeck/module-kit';
import { ButtonLink, Card, Link, Notice } from '@aerodeck/module-kit/ui';
import { buyPath, paths } from '@aerodeck/module-kit/storefront';
import type { ReactNode } from 'react';
import { configuratorPath } from '../configurator/configurator-path';
import { RecentOrders } from '../order/recent-orders';
import { SmallPrint } from '../summary/amounts';
import { CartTotals } from '../summary/cart-totals';
import { IgnoredAddOns } from '../summary/ignored-add-ons';
import { LineItems } from '../summary/line-items';
import { ProductHeading } from '../summary/product-heading';
import { SummaryLayout } from '../summary/summary-layout';
import { CheaperOrder } from '../trainer/cheaper-order';
import { BuyActions } from './buy-actions';
import { reopenShare, useShare } from './shares';
import { useLinkedLine } from './use-linked-line';
import { useSelectionId } from './use-selection-id';

export function BuySummary({ catalogue }: { catalogue: Catalogue }): ReactNode {
  const selectionId = useSelectionId();
  const [, keep] = useEntryState();
  const { product, line, quote, overLimit } = useLinkedLine(catalogue);
  const discount = catalogue.discounts.find(({ code }) => quote.discountIds.includes(code));
  const { brand } = useShop();
  const wanted = toCartLine(line);
  const share = useShare(selectionId);
  // With seats from elsewhere on its line, the selection alone no longer decides the tier.
  const sharesLine = share?.lineId === wanted.id && share.others > 0;
  usePageTitle(product.title);

  return (
    <>
      <RecentOrders of={wanted} />
      <SummaryLayout
        summary={
          isLicensed(product) ? (
            <BuyActions
              key={`${wanted.id} ${wanted.quantity}`}
              catalogue={catalogue}
              wanted={wanted}
              quote={quote}
            />
          ) : (
            <>
              <CartTotals quotes={[quote]} />
              <ButtonLink size="large" to={`${paths.supportExtension}?product=${product.key}`}>
                Choose licences
              </ButtonLink>
              <SmallPrint>
                This is a quote. The price follows from the licences that you choose.
              </SmallPrint>
            </>
          )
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
                <Link
                  to={configuratorPath(brand, product, line)}
                  state={{ selectionId }}
                  onClick={() => reopenShare(selectionId, wanted)}
                >
                  Change selection
                </Link>
              </>
            ) : (
              <p>For Suite licences that you already own. Their keys stay the same.</p>
            )}
          </ProductHeading>
          <LineItems line={line} discountTitle={discount?.title ?? 'Discount'} />
        </Card>
        {!sharesLine && (
          <CheaperOrder
            product={product}
            quantity={line.quantity}
            onAccept={(quantity) => {
              reopenShare(selectionId, wanted);
              keep({ selectionId }, buyPath(product.key, quantity, line.addOns));
            }}
          />
        )}
      </SummaryLayout>
    </>
  );
}
