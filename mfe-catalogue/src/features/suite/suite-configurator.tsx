import {
  aircraftFamily,
  aircraftTypes,
  brand,
  findProduct,
  formatPrice,
  suiteConfigurations,
  type Quote,
} from '@aerodeck/module-kit/domain';
import { useCatalogue } from '@aerodeck/module-kit';
import {
  CheckboxGroup,
  Link,
  Page,
  Price,
  QuantityField,
  RadioGroup,
} from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { paths } from '../../paths';
import { SuiteArt } from '../art/suite-art';
import { Configurator, useQuote } from '../configurator/configurator';
import { Facts } from '../configurator/facts';
import { toOptions } from '../configurator/options';
import { PriceBlock } from '../configurator/price-block';
import styles from './suite-configurator.module.css';
import { useSuiteSelection } from './use-suite-selection';

export function SuiteConfigurator(): ReactNode {
  const catalogue = useCatalogue();
  const { aircraft, configuration, addOns, quantity, product, choose } = useSuiteSelection();
  const offer = { product, quantity, addOns };
  const quote = useQuote(offer);
  const offered = (product?.offeredAddOns ?? []).flatMap(
    (key) => (catalogue && findProduct(catalogue, key)) ?? [],
  );

  return (
    <Page title={`${brand.name} Suite user licence`}>
      <Configurator offer={offer} art={<SuiteArt aircraft={aircraft} />} details={<SuiteFacts />}>
        <RadioGroup
          legend="Aircraft type"
          name="aircraft"
          options={toOptions(aircraftTypes, aircraftFamily)}
          value={aircraft}
          onChange={(aircraft) => choose({ aircraft })}
        />
        <div className={styles.options}>
          {aircraft === 'A322' && (
            <RadioGroup
              legend="Configuration"
              name="configuration"
              options={toOptions(suiteConfigurations)}
              value={configuration}
              onChange={(configuration) => choose({ configuration })}
            />
          )}
          {offered.length > 0 && (
            <CheckboxGroup
              legend="Add-ons"
              name="addOns"
              options={offered.map(({ key, title, items }) => ({
                value: key,
                label: (
                  <>
                    {title}{' '}
                    <span className={styles.surcharge}>
                      +{formatPrice(items.reduce((sum, item) => sum + item.amount, 0))}
                    </span>
                  </>
                ),
              }))}
              values={addOns}
              onChange={(addOns) => choose({ addOns })}
            />
          )}
          {product && aircraft !== 'A322' && offered.length === 0 && (
            <p className={styles.complete}>This Suite comes in one configuration.</p>
          )}
        </div>
        <PriceBlock
          offer={
            product &&
            quote && {
              title: product.title,
              price: (
                <>
                  <Price amount={quote.total} /> <span className={styles.today}>due today</span>
                </>
              ),
              note: describeRenewal(quote),
            }
          }
          placeholder={
            product
              ? 'Choose fewer licences to see the price.'
              : catalogue
                ? 'This Suite is not on sale at the moment.'
                : 'Working out the price…'
          }
        />
        <p className={styles.support}>One year of Bronze support and updates is included.</p>
        <QuantityField value={quantity} onChange={(quantity) => choose({ quantity })} />
        <p className={styles.terms}>
          This is a non-commercial user licence for private home use. It is perpetual, and
          transferable on request.
        </p>
      </Configurator>
    </Page>
  );
}

function describeRenewal({ renewal }: Quote): ReactNode {
  return (
    renewal && (
      <>
        Support renews at <Price amount={renewal.amount} per={renewal.interval} /> from year two.
      </>
    )
  );
}

function SuiteFacts(): ReactNode {
  return (
    <Facts>
      <li>Your licence key and download link arrive as soon as you have paid.</li>
      <li>Cancel support at any time. The Suite keeps working, with the updates you had.</li>
      <li>
        Already own a Suite? <Link to={paths.supportExtension}>Extend its support</Link>.
      </li>
    </Facts>
  );
}
