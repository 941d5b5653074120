import {
  aircraftFamily,
  aircraftTypes,
  billingInterval,
  priceLines,
  type AircraftType,
  type BillingInterval,
  type Product,
} from '@aerodeck/module-kit/domain';
import { useCatalogue } from '@aerodeck/module-kit';
import { ButtonLink, Link, Price } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { paths } from '../../paths';
import { aircraftNames } from '../art/aircraft-names';
import { SuiteArt } from '../art/suite-art';
import { SupportArt } from '../art/support-art';
import { TrainerArt } from '../art/trainer-art';
import styles from './product-chooser.module.css';

export function ProductChooser(): ReactNode {
  return (
    <>
      <Range
        title="Simulator Suites"
        text="For your cockpit at home. A perpetual licence, with a year of support and updates."
      >
        {aircraftTypes.map((aircraft) => (
          <Tile
            key={aircraft}
            to={`${paths.suite}/${aircraftFamily(aircraft)}`}
            title={`${aircraftFamily(aircraft)} Suite`}
            aircraft={aircraft}
            art={<SuiteArt aircraft={aircraft} />}
          >
            <LowestPrice kind="suite" aircraft={aircraft} />
          </Tile>
        ))}
      </Range>
      <Range
        title="FMS Trainers"
        text="Practise the flight management system on Windows or iPad, alone or in a classroom."
      >
        {aircraftTypes.map((aircraft) => (
          <Tile
            key={aircraft}
            to={`${paths.trainer}/${aircraft}`}
            title={`${aircraft} FMS Trainer`}
            aircraft={aircraft}
            art={
              <TrainerArt aircraft={aircraft} platform={aircraft === 'B738' ? 'iOS' : 'Windows'} />
            }
          >
            <LowestPrice kind="trainer" aircraft={aircraft} per="monthly" />
          </Tile>
        ))}
      </Range>
      <section className={styles.owners}>
        <div className={styles.hangar} aria-hidden="true">
          <SupportArt aircraft="A322" />
        </div>
        <div className={styles.intro}>
          <h2>Already own a Suite?</h2>
          <p>Extend your support, or catch up after a break, and keep the same licence keys.</p>
        </div>
        <ButtonLink to={paths.supportExtension} variant="secondary">
          Extend support
        </ButtonLink>
      </section>
      <p className={styles.vat}>Prices are excluding VAT.</p>
    </>
  );
}

function Range(props: { title: string; text: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.range}>
      <div className={styles.intro}>
        <h2>{props.title}</h2>
        <p>{props.text}</p>
      </div>
      <ul className={styles.tiles}>{props.children}</ul>
    </section>
  );
}

interface TileProps {
  to: string;
  title: string;
  aircraft: AircraftType;
  art: ReactNode;
  children: ReactNode;
}

function Tile({ to, title, aircraft, art, children }: TileProps): ReactNode {
  return (
    <li className={styles.tile}>
      <div aria-hidden="true">{art}</div>
      <div className={styles.caption}>
        <h3>
          <Link to={to} className={styles.link}>
            {title}
          </Link>
        </h3>
        <p className={styles.aircraft}>{aircraftNames[aircraft]}</p>
        <p className={styles.price}>{children}</p>
      </div>
    </li>
  );
}

interface LowestPriceProps {
  kind: Product['kind'];
  aircraft: AircraftType;
  per?: BillingInterval;
}

function LowestPrice({ kind, aircraft, per }: LowestPriceProps): ReactNode {
  const catalogue = useCatalogue();
  if (!catalogue) return null;
  const totals = catalogue.products
    .filter((product) => product.kind === kind && product.aircraft === aircraft)
    .filter((product) => product.items.length > 0 && (!per || billingInterval(product) === per))
    .map(({ key }) => priceLines(catalogue, [{ product: key, quantity: 1 }]).total);
  if (totals.length === 0) return null;
  return (
    <>
      From <Price amount={Math.min(...totals)} per={per} />
    </>
  );
}
