import type { LegalLinks as Links } from '@aerodeck/module-kit/domain';
import { useSettings } from '@aerodeck/module-kit';
import { ExternalLink } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import styles from './pay.module.css';

const documents: [keyof Links, string][] = [
  ['terms', 'Terms'],
  ['refunds', 'Refund policy'],
  ['privacy', 'Privacy'],
  ['imprint', 'Imprint'],
];

export function LegalLinks(): ReactNode {
  const settings = useSettings();
  return (
    <div className={styles.legal}>
      <p>Paddle, our reseller, takes the payment. Your card details never reach this shop.</p>
      <p className={styles.links}>
        {documents.map(
          ([name, label]) =>
            settings?.legal[name] && (
              <ExternalLink key={name} href={settings.legal[name]}>
                {label}
              </ExternalLink>
            ),
        )}
        <ExternalLink href={settings?.supportUrl}>Help with paying</ExternalLink>
      </p>
    </div>
  );
}
