import { useHydrated, useShop } from '@aerodeck/module-kit';
import { paths, suiteView, type SuiteView } from '@aerodeck/module-kit/storefront';
import {
  Choice,
  Choices,
  Each,
  Link,
  PriceText,
  QuantityField,
  When,
} from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Configurator } from '../configurator/configurator';
import { Facts } from '../configurator/facts';
import { Options } from '../configurator/options';
import { PriceBlock } from '../configurator/price-block';
import { useSelection, type Selection } from '../configurator/use-selection';
import styles from './suite-configurator.module.css';

export function SuiteConfigurator(): ReactNode {
  const { brand } = useShop();
  const hydrated = useHydrated();
  const selection = useSelection(suiteView);
  const { view, quantity, choose } = selection;

  return (
    <Configurator
      title={`${brand.name} Suite user licence`}
      lead={view.lead}
      range="suite"
      selection={selection}
      details={<SuiteFacts sellsSupport={view.sellsSupport} />}
    >
      <Options legend="Aircraft type" name="aircraft" options={view.aircraft} choose={choose} />
      <div className={styles.options}>
        <When is={view.configurations.length}>
          <Options
            legend="Configuration"
            name="configuration"
            options={view.configurations}
            choose={choose}
          />
        </When>
        <When is={view.addOns.length}>
          <AddOns {...selection} />
        </When>
        <p className={styles.complete}>This Suite comes in one configuration.</p>
      </div>
      <PriceBlock
        title={view.price.title}
        price={
          <>
            <PriceText amount={view.price.amount} /> <span className={styles.today}>due today</span>
          </>
        }
        note={
          <>
            Plus VAT. Support renews at{' '}
            <PriceText amount={view.renewal.amount} period={view.renewal.period} />
            <When is={view.renewal.isAnnual}> from year two</When>.
          </>
        }
        placeholder={
          <When is={view.product} otherwise="This Suite is not on sale at the moment.">
            {hydrated ? 'Choose fewer licences to see the price.' : 'Working out the price…'}
          </When>
        }
      />
      <p className={styles.support}>
        {view.support.included} <span>{view.support.explanation}</span>
      </p>
      <QuantityField
        name="quantity"
        value={quantity}
        onChange={(quantity) => choose({ quantity })}
      />
      <p className={styles.terms}>{view.terms}</p>
    </Configurator>
  );
}

function AddOns({ view, choose }: Selection<SuiteView>): ReactNode {
  function toggle(key: string, isWanted: boolean): void {
    const others = view.choices.addOns?.filter((other) => other !== key) ?? [];
    choose({ addOns: isWanted ? [...others, key] : others });
  }
  return (
    <Choices legend="Add-ons" layout="column">
      <Each of={view.addOns}>
        {({ value, label, explanation, isChosen, surcharge }) => (
          <Choice
            type="checkbox"
            name="addOns"
            value={value}
            checked={isChosen}
            description={explanation}
            onChange={(event) => toggle(value, event.target.checked)}
          >
            {label} <span className={styles.surcharge}>+{surcharge}</span>
          </Choice>
        )}
      </Each>
    </Choices>
  );
}

function SuiteFacts({ sellsSupport }: Pick<SuiteView, 'sellsSupport'>): ReactNode {
  return (
    <Facts>
      <li>Your licence key and download link arrive as soon as you have paid.</li>
      <li>Cancel support at any time. The Suite keeps working.</li>
      <When is={sellsSupport}>
        <li>
          Already own a Suite? <Link to={paths.supportExtension}>Extend its support</Link>.
        </li>
      </When>
    </Facts>
  );
}
