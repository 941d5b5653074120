import { aircraftTypes, type Platform } from '@aerodeck/module-kit/domain';
import { useHydrated } from '@aerodeck/module-kit';
import { ButtonLink, Link, Page } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { paths } from '../../paths';
import { AppStoreBadge } from '../app-store/app-store-badge';
import { TrainerArt } from '../art/trainer-art';
import { trainerPath } from '../configurator/configurator-path';
import { lastTrainer } from '../trainer/last-trainer';
import styles from './requirements.module.css';

const requirements: Record<Platform, Record<string, string>> = {
  Windows: {
    Processor: 'Intel or AMD CPU from 2019 or later',
    Memory: '8 GB RAM',
    Storage: '4 GB disk space',
    System: 'Windows 10 21H2 or later, 64-bit, or Windows 11',
  },
  iOS: {
    Memory: '4 GB RAM',
    System: 'iOS 17.2 or newer',
    iPad: '10th generation or newer',
    'iPad Air': '4th generation or newer',
    'iPad Mini': '6th generation or newer',
    'iPad Pro': '2nd generation or newer',
  },
};

export function Requirements({ platform }: { platform: Platform }): ReactNode {
  const other = platform === 'iOS' ? 'Windows' : 'iOS';
  const { choices, selectionId } = useHydrated() ? lastTrainer.read() : {};
  return (
    <Page
      title={`${platform} FMS Trainer system requirements`}
      lead="The same for every aircraft type, and for Personal and Classroom licences."
    >
      <div className={styles.layout}>
        <div className={styles.column}>
          <dl className={styles.list}>
            {Object.entries(requirements[platform]).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <div className={styles.row}>
            <ButtonLink
              to={choices ? trainerPath({ ...choices, platform }) : paths.trainer}
              state={{ selectionId }}
              size="large"
            >
              Buy {platform} FMS Trainer
            </ButtonLink>
            <Link to={paths.requirements[other]}>Requirements for {other}</Link>
          </div>
        </div>
        <div className={styles.art}>
          <TrainerArt aircraft={platform === 'iOS' ? 'A322' : 'B738'} platform={platform} />
        </div>
      </div>
      {platform === 'iOS' && (
        <section className={styles.apps}>
          <h2>Get the app</h2>
          <div className={styles.row}>
            {aircraftTypes.map((aircraft) => (
              <AppStoreBadge key={aircraft} aircraftType={aircraft} />
            ))}
          </div>
        </section>
      )}
    </Page>
  );
}
