import { usePageTitle } from '@aerodeck/module-kit';
import { homeView, paths, type RangeView } from '@aerodeck/module-kit/storefront';
import { ButtonLink, Each, Link, PriceText, useView, When } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Picture } from '../listing/picture';
import styles from './product-chooser.module.css';
import { RangeCard } from './range-card';

export function ProductChooser(): ReactNode {
  const { title, suite, trainer, sellsSupport, supportPicture } = useView(homeView);
  usePageTitle(title);
  return (
    <>
      <div className={styles.cards}>
        <RangeCard range={suite} title="The Suite" action="Choose a Suite" />
        <RangeCard range={trainer} title="The FMS Trainer" action="Choose a trainer" />
      </div>
      <Tiles range={suite} title="Simulator Suites" kind="Suite" />
      <Tiles range={trainer} title="FMS Trainers" kind="FMS Trainer" />
      <When is={sellsSupport}>
        <section className={styles.owners}>
          <div className={styles.updates}>
            <Picture url={supportPicture} />
          </div>
          <div className={styles.intro}>
            <h2>Already own a Suite?</h2>
            <p>Extend your support, or catch up after a break, and keep the same licence keys.</p>
          </div>
          <ButtonLink to={paths.supportExtension} variant="secondary">
            Extend support
          </ButtonLink>
        </section>
      </When>
      <p className={styles.vat}>Prices are excluding VAT.</p>
    </>
  );
}

function Tiles({
  range,
  title,
  kind,
}: {
  range: RangeView;
  title: string;
  kind: string;
}): ReactNode {
  return (
    <When is={range.aircraft.length}>
      <section className={styles.range}>
        <h2>{title}</h2>
        <ul className={styles.tiles}>
          <Each of={range.aircraft}>
            {({ code, name, path, picture, from }) => (
              <li className={styles.tile}>
                <Picture url={picture} />
                <div className={styles.caption}>
                  <h3>
                    <Link to={path} className={styles.link}>
                      {`${code} ${kind}`}
                    </Link>
                  </h3>
                  <p className={styles.aircraft}>{name}</p>
                  <p className={styles.price}>
                    From <PriceText amount={from.amount} period={from.period} />
                  </p>
                </div>
              </li>
            )}
          </Each>
        </ul>
      </section>
    </When>
  );
}
