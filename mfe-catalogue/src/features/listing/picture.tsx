import { useHost } from '@aerodeck/module-kit';
import { When } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import styles from './picture.module.css';

interface PictureProps {
  /** Relative to the shop. Without it, the frame stays empty. */
  url: string | undefined;
  /** Leave it out where the text beside the picture says the same. */
  text?: string;
  /** It is the page's main picture. The others load once they near the viewport. */
  isFirst?: boolean;
}

/** A picture of the shop folder, in a frame whose size is known before it loads. */
export function Picture({ url, text = '', isFirst }: PictureProps): ReactNode {
  const { apiUrl } = useHost();
  return (
    <div part="picture" className={styles.frame}>
      <When is={url}>
        <img
          src={`${apiUrl}${url}`}
          alt={text}
          loading={isFirst ? undefined : 'lazy'}
          fetchPriority="low"
        />
      </When>
    </div>
  );
}
