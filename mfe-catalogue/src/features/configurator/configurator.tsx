import { limits, priceLines, type Product, type Quote } from '@aerodeck/module-kit/domain';
import { useCatalogue, useHost } from '@aerodeck/module-kit';
import { Button } from '@aerodeck/module-kit/ui';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { buyPath } from '../../paths';
import { useSelectionId } from '../buy/use-selection-id';
import styles from './configurator.module.css';

/** What the selection comes to. There is no product until every choice is made. */
export interface Offer {
  product: Product | undefined;
  quantity: number;
  addOns: string[];
}

interface ConfiguratorProps {
  offer: Offer;
  art: ReactNode;
  /** Stands under the art, or after the form where there is one column. */
  details: ReactNode;
  children: ReactNode;
}

export function useQuote({ product, quantity, addOns }: Offer): Quote | undefined {
  const catalogue = useCatalogue();
  if (!catalogue || !product || quantity > limits.quantity) return undefined;
  return priceLines(catalogue, [{ product: product.key, quantity, addOns }]);
}

/** What both configurators share: the layout, Continue, and telling the host of each change. */
export function Configurator({ offer, art, details, children }: ConfiguratorProps): ReactNode {
  const host = useHost();
  const selectionId = useSelectionId();
  const { product, quantity, addOns } = offer;
  const next =
    product && quantity <= limits.quantity ? buyPath(product.key, quantity, addOns) : undefined;
  useSelectionEvents(offer);
  // Every product's summary is the same page, so it can load before the choices are complete.
  useEffect(() => host.prefetch(buyPath('any', 1, [])), [host]);

  return (
    <div part="configurator" className={styles.layout}>
      <div className={styles.art}>{art}</div>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          if (next) host.navigate(next, { state: { selectionId } });
        }}
      >
        {children}
        <Button type="submit" size="large" disabled={!next}>
          Continue
        </Button>
        <p className={styles.vat}>Prices are excluding VAT.</p>
      </form>
      <div className={styles.details}>{details}</div>
    </div>
  );
}

function useSelectionEvents({ product, quantity, addOns }: Offer): void {
  const host = useHost();
  const selection = { product: product?.key ?? null, quantity, addOns };
  const current = JSON.stringify(selection);
  const told = useRef(current);
  const tell = useEffectEvent(() => host.notify({ type: 'selection', ...selection }));
  useEffect(() => {
    if (told.current !== current) tell();
    told.current = current;
  }, [current]);
}
