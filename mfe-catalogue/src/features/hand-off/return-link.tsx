import type { HandOff } from '@aerodeck/module-kit/checkout';
import type { ReactNode } from 'react';
import { webAddress } from './hand-off';
import styles from './return-link.module.css';

/** Names the site that it leads to, since the address came from a link that anyone can write. */
export function ReturnLink({ handOff }: { handOff: HandOff | undefined }): ReactNode {
  const url = webAddress(handOff?.returnUrl);
  if (!url) return null;
  return (
    <a className={styles.link} href={url.href} rel="noreferrer">
      Return to {url.host}
    </a>
  );
}
