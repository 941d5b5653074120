import { useHost, useHydrated } from '@aerodeck/module-kit';
import type { ListingView } from '@aerodeck/module-kit/storefront';
import { Each, When } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import styles from './gallery.module.css';
import { Picture } from './picture';

export function Gallery({ pictures }: Pick<ListingView, 'pictures'>): ReactNode {
  const { apiUrl, isEmbedded } = useHost();
  const hydrated = useHydrated();
  const first = pictures[0];
  // Another product starts with its own picture again.
  const [chosen, choose] = useState<{ among: string | undefined; url: string }>();
  const wanted = chosen && chosen.among === first?.url ? chosen.url : undefined;
  const shown = (wanted && pictures.find(({ url }) => url === wanted)) || first;

  return (
    <div className={styles.gallery}>
      <figure className={styles.shown}>
        <Picture url={shown?.url} text={shown?.text} isFirst />
        {wanted && shown?.caption && <figcaption aria-hidden="true">{shown.caption}</figcaption>}
      </figure>
      <When is={!isEmbedded && pictures[1]}>
        <ul aria-label="Pictures" className={styles.thumbnails}>
          <Each of={pictures}>
            {({ url, text }) => (
              <li>
                <a
                  href={`${apiUrl}${url}`}
                  aria-label={text}
                  aria-current={(hydrated && url === shown?.url) || undefined}
                  onClick={(event) => {
                    event.preventDefault();
                    choose({ among: first?.url, url });
                  }}
                >
                  <Picture url={url} />
                </a>
              </li>
            )}
          </Each>
        </ul>
      </When>
    </div>
  );
}
