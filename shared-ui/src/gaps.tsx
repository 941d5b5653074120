import { formatPrice } from '@aerodeck/shared-domain';
import { gapOf, useHost, useHydrated } from '@aerodeck/shared-domain/contract';
import { htmlPrice, type ShopData } from '@aerodeck/shared-domain/storefront';
import { Fragment, type ReactNode } from 'react';

// A build has no shop, so prerendered pages get gaps in place of its data. A gap can be written as
// text, but not tested or looped over. These do that in a way that the page server can follow.

interface WhenProps {
  is: unknown;
  otherwise?: ReactNode;
  children?: ReactNode;
}

/** Shows its children if the value is truthy. For a list, give its length. */
export function When({ is, otherwise, children }: WhenProps): ReactNode {
  const gap = gapOf(is);
  if (!gap) return is ? children : otherwise;
  return (
    <>
      {gap.ifSet}
      {children}
      {gap.end + gap.ifNotSet}
      {otherwise}
      {gap.end}
    </>
  );
}

interface EachProps<Item> {
  of: readonly Item[];
  children(item: Item): ReactNode;
}

export function Each<Item>({ of, children }: EachProps<Item>): ReactNode {
  const gap = gapOf(of);
  if (!gap) return of.map((item, index) => <Fragment key={index}>{children(item)}</Fragment>);
  return (
    <>
      {gap.ifSet}
      {children(gap.item as Item)}
      {gap.end}
    </>
  );
}

/** The view that the server gives this page's HTML. `make` must come to the same while it hydrates. */
export function useView<View>(make: (data: ShopData) => View): View {
  const host = useHost();
  const price = useHydrated() ? formatPrice : htmlPrice;
  const { catalogue, shop } = host;
  if (!catalogue) return host.view as View;
  return make({ catalogue, shop, settings: host.settings, price });
}
