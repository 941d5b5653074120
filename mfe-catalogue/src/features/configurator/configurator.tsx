import { useHost, useHydrated } from '@aerodeck/module-kit';
import {
  buyPath,
  paths,
  type Choices,
  type ConfiguratorView,
} from '@aerodeck/module-kit/storefront';
import { Button, classNames, Page, When } from '@aerodeck/module-kit/ui';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useSelectionId } from '../buy/use-selection-id';
import { Gallery } from '../listing/gallery';
import { Listing } from '../listing/listing';
import styles from './configurator.module.css';
import type { Selection } from './use-selection';

interface ConfiguratorProps {
  range: 'suite' | 'trainer';
  title: ReactNode;
  lead: ReactNode;
  selection: Selection<ConfiguratorView>;
  /** Stands under the pictures, or after the form where there is one column. */
  details: ReactNode;
  children: ReactNode;
}

/** What both configurators share: the layout, Continue, and telling the host of each change. */
export function Configurator({
  range,
  title,
  lead,
  selection,
  details,
  children,
}: ConfiguratorProps): ReactNode {
  const host = useHost();
  const hydrated = useHydrated();
  const selectionId = useSelectionId();
  const { view, choose } = selection;
  const form = useRef<HTMLFormElement>(null);
  useSelectionEvents(selection);
  // Every product's summary is the same page, so it can load before the choices are complete.
  useEffect(() => host.prefetch(buyPath('any', 1, [])), [host]);

  const keepEarlyChoices = useEffectEvent(() => {
    const change = form.current && earlyChoices(form.current);
    if (change && Object.keys(change).length > 0) choose(change);
  });
  useLayoutEffect(() => keepEarlyChoices(), []);

  const goOn = (disabled: boolean): ReactNode => (
    <Button type="submit" size="large" disabled={disabled}>
      Continue
    </Button>
  );
  return (
    <Page title={title} lead={host.isEmbedded ? undefined : lead}>
      <div part="configurator" className={styles.layout}>
        <Gallery pictures={view.listing.pictures} />
        <form
          ref={form}
          // After Back, the browser would tick what it remembers, unseen by the price.
          autoComplete="off"
          action={host.href(paths.continue)}
          className={classNames(styles.form, !hydrated && styles.waiting)}
          onSubmit={(event) => {
            event.preventDefault();
            if (view.next) host.navigate(view.next, { state: { selectionId } });
          }}
        >
          <input type="hidden" name="range" value={range} />
          {children}
          <When is={view.next} otherwise={goOn(true)}>
            {goOn(false)}
          </When>
          <p className={styles.vat}>Prices are excluding VAT.</p>
        </form>
        <div className={styles.details}>{details}</div>
      </div>
      {!host.isEmbedded && <Listing listing={view.listing} />}
    </Page>
  );
}

/** What was chosen in the HTML before React arrived. */
function earlyChoices(form: HTMLFormElement): Choices {
  const change: Record<string, unknown> = {};
  for (const { name, type, value, checked, defaultChecked } of form.querySelectorAll('input')) {
    if (checked === defaultChecked) continue;
    if (type === 'checkbox') change[name] = new FormData(form).getAll(name);
    else if (checked) change[name] = value;
  }
  return change;
}

function useSelectionEvents({ view, quantity }: Selection<ConfiguratorView>): void {
  const host = useHost();
  const told = useRef<string>(undefined);
  useEffect(() => {
    const selection = {
      product: view.product || null,
      quantity,
      addOns: view.choices.addOns ?? [],
    };
    const current = JSON.stringify(selection);
    if ((told.current ??= current) !== current) host.notify({ type: 'selection', ...selection });
    told.current = current;
  });
}
