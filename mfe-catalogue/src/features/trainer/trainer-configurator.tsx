import { useCatalogue, useHydrated } from '@aerodeck/module-kit';
import { findProduct } from '@aerodeck/module-kit/domain';
import { trainerView, type TrainerView } from '@aerodeck/module-kit/storefront';
import { Each, Link, PriceText, QuantityField, When } from '@aerodeck/module-kit/ui';
import { useEffect, type ReactNode } from 'react';
import { AppStoreBadge } from '../app-store/app-store-badge';
import { useSelectionId } from '../buy/use-selection-id';
import { Configurator } from '../configurator/configurator';
import { Facts } from '../configurator/facts';
import { Options } from '../configurator/options';
import { PriceBlock } from '../configurator/price-block';
import { useSelection, type Selection } from '../configurator/use-selection';
import { CheaperOrder } from './cheaper-order';
import { lastTrainer } from './last-trainer';
import styles from './trainer-configurator.module.css';
import { VolumeTable } from './volume-table';

export function TrainerConfigurator(): ReactNode {
  const catalogue = useCatalogue();
  const hydrated = useHydrated();
  const selectionId = useSelectionId();
  const selection = useSelection(trainerView);
  const { view, quantity, choose } = selection;
  const product = catalogue && findProduct(catalogue, view.product);
  useEffect(() => {
    if (hydrated) lastTrainer.write({ choices: view.choices, selectionId });
  });

  return (
    <Configurator
      title={
        <>
          <When is={view.choices.platform}>{`${view.choices.platform} `}</When>FMS Trainer{' '}
          <span className={styles.titleEnd}>user licence</span>
        </>
      }
      lead={
        <>
          {view.lead}{' '}
          <span className={styles.from}>
            From <PriceText amount={view.from.amount} period={view.from.period} />
          </span>
        </>
      }
      range="trainer"
      selection={selection}
      details={<Details {...selection} />}
    >
      <Options legend="Aircraft type" name="aircraft" options={view.aircraft} choose={choose} />
      <Options legend="Platform" name="platform" options={view.platforms} choose={choose} />
      <Options legend="Licence type" name="licence" options={view.licences} choose={choose} />
      <p className={styles.use}>
        <When
          is={view.use}
          otherwise="Choose a platform and a licence type to see how it may be used."
        >
          {view.use}
        </When>
      </p>
      <Options
        legend="Subscription"
        name="subscription"
        options={view.subscriptions}
        choose={choose}
      />
      <QuantityField
        name="quantity"
        value={quantity}
        onChange={(quantity) => choose({ quantity })}
      />
      <PriceBlock
        title={view.price.title}
        price={<PriceText amount={view.price.amount} period={view.period} />}
        note={quantity === 1 ? 'For one seat' : `${quantity} seats at ${view.each} each`}
        placeholder={
          <When
            is={view.product}
            otherwise={
              <When is={view.isWithdrawn} otherwise="Make all four choices to see the price.">
                The {view.choices.aircraft} trainer is not on sale at the moment.
              </When>
            }
          >
            {hydrated ? 'Choose fewer seats to see the price.' : 'Working out the price…'}
          </When>
        }
      />
      {product && (
        <CheaperOrder
          product={product}
          quantity={quantity}
          onAccept={(quantity) => choose({ quantity })}
        />
      )}
    </Configurator>
  );
}

function Details({ view, quantity }: Selection<TrainerView>): ReactNode {
  const catalogue = useCatalogue();
  const nearest = catalogue && findProduct(catalogue, view.nearest);
  const { platform, aircraft } = view.choices;
  return (
    <>
      <Facts>
        <li>Each seat is a licence with its own key, sent as soon as you have paid.</li>
        <li>The subscription renews automatically, and you can cancel at any time.</li>
        <When is={view.requirementPages.length}>
          <li className={styles.requirements}>
            System requirements:{' '}
            <Each of={view.requirementPages}>
              {(page) => (
                <span>
                  <Link to={page.path}>{page.platform}</Link>
                </span>
              )}
            </Each>
          </li>
        </When>
      </Facts>
      {nearest && <VolumeTable product={nearest} quantity={quantity} />}
      {catalogue && platform === 'iOS' && aircraft && !view.isWithdrawn && (
        <AppStoreBadge aircraftType={aircraft} />
      )}
    </>
  );
}
