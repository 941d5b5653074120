import { Surface } from '@aerodeck/shared-ui';
import type { MouseEvent, ReactNode } from 'react';
import { Footer } from './footer';
import { Header } from './header';
import styles from './layout.module.css';

export const mainId = 'main';

export function Layout({
  loading,
  children,
}: {
  loading: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.site}>
      <Surface>
        <a className={styles.skip} href={`#${mainId}`} onClick={skipToContent}>
          Skip to content
        </a>
        <Header />
      </Surface>
      <div className={styles.progress} hidden={!loading} />
      <main id={mainId} className={styles.main} tabIndex={-1} aria-busy={loading}>
        {children}
      </main>
      <Surface>
        <Footer />
      </Surface>
    </div>
  );
}

// Following the link would replace the fragment, which may hold a handed-over cart.
function skipToContent(event: MouseEvent): void {
  event.preventDefault();
  document.getElementById(mainId)?.focus();
}
