import { Surface } from '@aerodeck/shared-ui';
import type { MouseEvent, ReactNode } from 'react';
import { Footer } from './footer';
import type { FrameLinks } from './frame-links';
import { Header } from './header';
import styles from './layout.module.css';

export const mainId = 'main';

interface LayoutProps {
  loading: boolean;
  links: FrameLinks;
  children: ReactNode;
}

export function Layout({ loading, links, children }: LayoutProps): ReactNode {
  return (
    <div className={styles.site}>
      <Surface>
        <a className={styles.skip} href={`#${mainId}`} onClick={skipToContent}>
          Skip to content
        </a>
        <Header links={links.header} />
      </Surface>
      <div className={styles.progress} hidden={!loading} />
      <main id={mainId} className={styles.main} tabIndex={-1} aria-busy={loading}>
        {children}
      </main>
      <Surface>
        <Footer links={links.footer} />
      </Surface>
    </div>
  );
}

// Following the link would replace the fragment, which may hold a handed-over cart.
function skipToContent(event: MouseEvent): void {
  event.preventDefault();
  document.getElementById(mainId)?.focus();
}
