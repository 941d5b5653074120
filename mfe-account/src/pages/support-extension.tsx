import { billingInterval, findProduct } from '@aerodeck/shared-domain';
import { PageError, useCatalogue } from '@aerodeck/shared-domain/contract';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { AccountPage } from '../features/access/account-page';
import { BuyAddOn } from '../features/support/buy-add-on';
import { ExtendSupport } from '../features/support/extend-support';

/** The query may name an `addOn` or a support `product` to buy, and a `licence` to tick. */
export default function SupportExtensionPage(): ReactNode {
  const catalogue = useCatalogue();
  const [query] = useSearchParams();
  const key = query.get('addOn') ?? query.get('product');
  const licenceId = query.get('licence');
  const product = catalogue && key ? findProduct(catalogue, key) : undefined;
  if (catalogue && key && !product) throw new PageError(`product ${key} not found`);

  if (product?.kind === 'add-on') {
    return (
      <AccountPage title={`Add the ${product.title}`} purpose="add it to a Suite that you own">
        <BuyAddOn key={String(query)} addOn={product} licenceId={licenceId} />
      </AccountPage>
    );
  }
  return (
    <AccountPage title="Extend support" purpose="extend or catch up on the support of your Suites">
      <ExtendSupport
        key={String(query)}
        initialInterval={product && billingInterval(product)}
        licenceId={licenceId}
      />
    </AccountPage>
  );
}
