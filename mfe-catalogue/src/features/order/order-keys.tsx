import type { OrderedLicence } from '@aerodeck/module-kit/domain';
import { addOnTitles } from '@aerodeck/module-kit/checkout';
import { useCatalogue } from '@aerodeck/module-kit';
import {
  Button,
  Card,
  CopyButton,
  ExternalLink,
  LicenceKey,
  saveFile,
} from '@aerodeck/module-kit/ui';
import { useRef, type ReactNode } from 'react';
import styles from './order.module.css';

export function OrderKeys({ licences }: { licences: readonly OrderedLicence[] }): ReactNode {
  const catalogue = useCatalogue();
  const list = useRef<HTMLDivElement>(null);
  const groups = new Map<string, OrderedLicence[]>();
  for (const licence of licences) {
    const addOns = addOnTitles(catalogue, licence);
    const name = addOns ? `${licence.title} with ${addOns}` : licence.title;
    groups.set(name, [...(groups.get(name) ?? []), licence]);
  }
  // Pasted into a spreadsheet, this makes two columns.
  const text = [...groups]
    .flatMap(([name, group]) => group.map(({ key }) => `${key}\t${name}\n`))
    .join('');

  return (
    <Card as="section">
      <div className={styles.keysHeading}>
        <h2>
          {licences.length === 1 ? 'Your licence key' : `Your ${licences.length} licence keys`}
        </h2>
        {licences.length > 1 && (
          <>
            <CopyButton text={text} source={list}>
              Copy all
            </CopyButton>
            <Button
              variant="secondary"
              size="small"
              onClick={() => saveFile(new Blob([text], { type: 'text/plain' }), 'licence-keys.txt')}
            >
              Download keys
            </Button>
          </>
        )}
      </div>
      <div ref={list} className={styles.keys}>
        {[...groups].map(([name, group]) => (
          <div key={name}>
            <h3>{name}</h3>
            <Keys name={name} licences={group} />
          </div>
        ))}
      </div>
    </Card>
  );
}

function Keys({ name, licences }: { name: string; licences: OrderedLicence[] }): ReactNode {
  const [{ key, download } = { key: '', download: null }] = licences;
  if (licences.length === 1) return <LicenceKey value={key} download={download} />;
  return (
    <>
      {/* A long list scrolls, so a keyboard must reach it. */}
      <ol aria-label={`Keys for ${name}`} tabIndex={0} className={styles.keyList}>
        {licences.map(({ key }) => (
          <li key={key} part="licence-key">
            <code translate="no">{key}</code>
          </li>
        ))}
      </ol>
      {download && (
        <p>
          <ExternalLink href={download.url}>{download.label}</ExternalLink>
        </p>
      )}
    </>
  );
}
