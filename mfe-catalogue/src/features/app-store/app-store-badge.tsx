import { useCatalogue, useSettings, useShop } from '@aerodeck/module-kit';
import { findAircraft } from '@aerodeck/module-kit/storefront';
import { ExternalLink } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import styles from './app-store-badge.module.css';

export function AppStoreBadge({ aircraftType }: { aircraftType: string }): ReactNode {
  const settings = useSettings();
  const catalogue = useCatalogue();
  const aircraft = findAircraft(useShop(), aircraftType)?.code;
  if (!aircraft) return <p>Unknown aircraft type</p>;

  const app = catalogue?.products.find(
    (product) =>
      product.kind === 'trainer' && product.platform === 'iOS' && product.aircraft === aircraft,
  );
  return (
    <ExternalLink
      className={styles.badge}
      href={settings?.appStoreUrls[aircraft] ?? app?.download.url}
    >
      <svg viewBox="0 0 24 24" width="26" height="26" aria-hidden="true">
        <path d="M12 3v12m-5-5 5 5 5-5M4 16v4h16v-4" />
      </svg>
      <span>
        <small>{aircraft} FMS Trainer on the</small> App Store
      </span>
    </ExternalLink>
  );
}
