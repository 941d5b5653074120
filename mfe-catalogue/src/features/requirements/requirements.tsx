import { PageError, useHydrated } from '@aerodeck/module-kit';
import { addressOf, paths, requirementsView } from '@aerodeck/module-kit/storefront';
import { ButtonLink, Each, Link, Page, useView } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { AppStoreBadge } from '../app-store/app-store-badge';
import { FactList } from '../listing/fact-list';
import { Picture } from '../listing/picture';
import { lastTrainer } from '../trainer/last-trainer';
import styles from './requirements.module.css';

export function Requirements({ code }: { code: 'win' | 'ios' }): ReactNode {
  const hydrated = useHydrated();
  const view = useView((data) => requirementsView(data, code));
  if (!view) throw new PageError('Not Found');
  const { platform } = view;
  const { choices, selectionId } = hydrated ? lastTrainer.read() : {};
  return (
    <Page
      title={`${platform} FMS Trainer system requirements`}
      lead="The same for every aircraft type, and for Personal and Classroom licences."
    >
      <div className={styles.layout}>
        <div className={styles.column}>
          <FactList facts={view.facts} />
          <div className={styles.row}>
            <ButtonLink
              to={choices ? addressOf(paths.trainer, { ...choices, platform }) : paths.trainer}
              state={{ selectionId }}
              size="large"
            >
              Buy {platform} FMS Trainer
            </ButtonLink>
            <Each of={view.others}>
              {(other) => <Link to={other.path}>Requirements for {other.platform}</Link>}
            </Each>
          </div>
        </div>
        <div className={styles.art}>
          <Picture url={view.picture} text={`The FMS Trainer on ${platform}`} isFirst />
        </div>
      </div>
      {code === 'ios' && hydrated && (
        <section className={styles.apps}>
          <h2>Get the app</h2>
          <div className={styles.row}>
            {view.aircraft.map((aircraft) => (
              <AppStoreBadge key={aircraft} aircraftType={aircraft} />
            ))}
          </div>
        </section>
      )}
    </Page>
  );
}
