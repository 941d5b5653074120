import {
  aircraftTypes,
  billingIntervals,
  describeUse,
  formatPrice,
  licenceTypes,
  limits,
  platforms,
} from '@aerodeck/module-kit/domain';
import { useCatalogue } from '@aerodeck/module-kit';
import { Link, Page, Price, QuantityField, RadioGroup } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { paths } from '../../paths';
import { AppStoreBadge } from '../app-store/app-store-badge';
import { TrainerArt } from '../art/trainer-art';
import { Configurator, useQuote } from '../configurator/configurator';
import { Facts } from '../configurator/facts';
import { toOptions } from '../configurator/options';
import { PriceBlock } from '../configurator/price-block';
import { CheaperOrder } from './cheaper-order';
import styles from './trainer-configurator.module.css';
import { findTrainer, isComplete, useTrainerSelection } from './use-trainer-selection';
import { VolumeTable } from './volume-table';

const intervalLabels = { monthly: 'Monthly', annual: 'Annual' };

export function TrainerConfigurator(): ReactNode {
  const catalogue = useCatalogue();
  const [selection, choose] = useTrainerSelection();
  const { aircraft, platform, licenceType, interval, quantity } = selection;
  const product = findTrainer(catalogue, selection);
  const offer = { product, quantity, addOns: [] };
  const quote = useQuote(offer);
  // The art, the terms and the tiers do not wait for the last choice.
  const preview = {
    aircraft: aircraft ?? 'A322',
    platform: platform ?? 'Windows',
    interval: interval ?? 'monthly',
    licenceType,
  } as const;
  const nearest = findTrainer(catalogue, preview);

  return (
    <Page
      title={
        <>
          {platform && `${platform} `}FMS Trainer{' '}
          <span className={styles.titleEnd}>user licence</span>
        </>
      }
    >
      <Configurator
        offer={offer}
        art={<TrainerArt aircraft={preview.aircraft} platform={preview.platform} />}
        details={
          <>
            <Facts>
              <li>Each seat is a licence with its own key, sent as soon as you have paid.</li>
              <li>The subscription renews automatically, and you can cancel at any time.</li>
              <li>
                System requirements for <Link to={paths.requirements.Windows}>Windows</Link> and for{' '}
                <Link to={paths.requirements.iOS}>iOS</Link>.
              </li>
            </Facts>
            {nearest && <VolumeTable product={nearest} quantity={quantity} />}
            {platform === 'iOS' && aircraft && <AppStoreBadge aircraftType={aircraft} />}
          </>
        }
      >
        <RadioGroup
          legend="Aircraft type"
          name="aircraft"
          options={toOptions(aircraftTypes)}
          value={aircraft}
          onChange={(aircraft) => choose({ aircraft })}
        />
        <RadioGroup
          legend="Platform"
          name="platform"
          options={toOptions(platforms)}
          value={platform}
          onChange={(platform) => choose({ platform })}
        />
        <RadioGroup
          legend="Licence type"
          name="licence"
          options={toOptions(licenceTypes)}
          value={licenceType}
          onChange={(licenceType) => choose({ licenceType })}
        />
        <p className={styles.use}>
          {nearest && platform
            ? describeUse(nearest)
            : 'Personal is for one pilot, with a daily limit. Classroom is for teaching.'}
        </p>
        <RadioGroup
          legend="Subscription"
          name="subscription"
          options={toOptions(billingIntervals, (value) => intervalLabels[value])}
          value={interval}
          onChange={(interval) => choose({ interval })}
        />
        <QuantityField value={quantity} onChange={(quantity) => choose({ quantity })} />
        <PriceBlock
          offer={
            product &&
            quote && {
              title: product.title,
              price: <Price amount={quote.total} per={interval} />,
              note:
                quantity === 1
                  ? 'For one seat'
                  : `${quantity} seats at ${formatPrice(quote.total / quantity)} each`,
            }
          }
          placeholder={
            !isComplete(selection)
              ? 'Make all four choices to see the price.'
              : quantity > limits.quantity
                ? 'Choose fewer seats to see the price.'
                : 'This trainer is not on sale at the moment.'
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
    </Page>
  );
}
