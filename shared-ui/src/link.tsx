import type { ComponentProps, ReactNode } from 'react';
import styles from './link.module.css';
import { useLink, type LinkProps } from './use-link';
import { VisuallyHidden } from './visually-hidden';

/** A link within the shop. A `className` replaces the look of a text link. */
export function Link(props: LinkProps): ReactNode {
  return <a part="link" className={styles.link} {...useLink(props)} />;
}

/** A link to another site, in a new tab. A `className` replaces the look of a text link. */
export function ExternalLink({ children, ...anchor }: ComponentProps<'a'>): ReactNode {
  return (
    <a part="link" className={styles.link} target="_blank" rel="noopener noreferrer" {...anchor}>
      {children}
      <VisuallyHidden> (opens in a new tab)</VisuallyHidden>
    </a>
  );
}
