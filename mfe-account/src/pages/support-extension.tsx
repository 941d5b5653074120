import { billingInterval, findProduct } from '@aerodeck/module-kit/domain';
import { PageError, useCatalogue, useQueryText } from '@aerodeck/module-kit';
import type { ReactNode } from 'react';
import { AccountPage } from '../features/access/account-page';
import { BuyAddOn } from '../features/support/buy-add-on';
import { ExtendSupport } from '../features/support/extend-support';

/** The query may name an `addOn` or a support `product` to buy, and a `licence` to tick. */
export default function SupportExtensionPage(): ReactNode {
  const catalogue = useCatalogue();
  const query = useQueryText();
  const key = query('addOn') ?? query('product');
  const licenceId = query('licence') ?? null;
  const product = catalogue && key ? findProduct(catalogue, key) : undefined;
  if (catalogue && key && !product) throw new PageError(`product ${key} not found`);

  if (product?.kind === 'add-on') {
    return (
      <AccountPage title={`Add the ${product.title}`} purpose="add it to a Suite that you own">
        <BuyAddOn addOn={product} licenceId={licenceId} />
      </AccountPage>
    );
  }
  return (
    <AccountPage title="Extend support" purpose="extend or catch up on the support of your Suites">
      <ExtendSupport initialInterval={product && billingInterval(product)} licenceId={licenceId} />
    </AccountPage>
  );
}
