import type { OrderedLicence } from '@aerodeck/shared-domain';
import { useCatalogue } from '@aerodeck/shared-domain/contract';
import { Button, Card, LicenceKey } from '@aerodeck/shared-ui';
import { useState, type ReactNode } from 'react';
import { addOnTitles } from '../summary/add-on-titles';
import styles from './order.module.css';

const firstShown = 50;

export function OrderKeys({ licences }: { licences: readonly OrderedLicence[] }): ReactNode {
  const catalogue = useCatalogue();
  const [showAll, setShowAll] = useState(false);
  const shown = showAll ? licences : licences.slice(0, firstShown);
  return (
    <Card as="section">
      <h2>{licences.length === 1 ? 'Your licence key' : `Your ${licences.length} licence keys`}</h2>
      <ul className={styles.keys}>
        {shown.map(({ key, title, addOns, download }) => (
          <li key={key}>
            <h3>
              {title}
              {addOns.length > 0 && ` with ${addOnTitles(catalogue, addOns)}`}
            </h3>
            <LicenceKey value={key} download={download} />
          </li>
        ))}
      </ul>
      {shown.length < licences.length && (
        <Button variant="secondary" onClick={() => setShowAll(true)}>
          Show all {licences.length} keys
        </Button>
      )}
    </Card>
  );
}
