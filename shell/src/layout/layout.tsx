import type { ShopLink } from '@aerodeck/shared-domain/contract';
import { Surface } from '@aerodeck/shared-ui';
import type { MouseEvent, ReactNode } from 'react';
import { Footer } from './footer';
import { Header } from './header';
import styles from './layout.module.css';

export const mainId = 'main';

interface LayoutProps {
  loading: boolean;
  /** Those that modules add. */
  links?: readonly ShopLink[];
  children: ReactNode;
}

export function Layout({ loading, links = [], children }: LayoutProps): ReactNode {
  const linksIn = (place: ShopLink['place']): ShopLink[] =>
    links.filter((link) => link.place === place);
  return (
    <div className={styles.site}>
      <Surface>
        <a className={styles.skip} href={`#${mainId}`} onClick={skipToContent}>
          Skip to content
        </a>
        <Header links={linksIn('header')} />
      </Surface>
      <div className={styles.progress} hidden={!loading} />
      <main id={mainId} className={styles.main} tabIndex={-1} aria-busy={loading}>
        {children}
      </main>
      <Surface>
        <Footer links={linksIn('footer')} />
      </Surface>
    </div>
  );
}

// Following the link would replace the fragment, which may hold a handed-over cart.
function skipToContent(event: MouseEvent): void {
  event.preventDefault();
  document.getElementById(mainId)?.focus();
}
