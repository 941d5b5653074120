import { useHost, useHydrated } from '@aerodeck/module-kit';
import { classNames, When } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import styles from './picture.module.css';

interface PictureProps {
  /** Relative to the shop. Without it, the frame stays empty. */
  url: string | undefined;
  /** Leave it out where the text beside the picture says the same. */
  text?: string;
  /** It is the page's main picture. The others wait for the scripts. */
  isFirst?: boolean;
}

/** A picture of the shop folder, in a frame whose size is known before it loads. */
export function Picture({ url, text = '', isFirst }: PictureProps): ReactNode {
  const { apiUrl } = useHost();
  const isWaiting = !useHydrated() && !isFirst;
  // An embedding site's policy may forbid it, and no picture is better than a broken one.
  const [failed, setFailed] = useState<string>();
  if (url && url === failed) return null;
  return (
    <div part="art" className={classNames(styles.frame, isWaiting && styles.waiting)}>
      <When is={url}>
        <img
          src={`${apiUrl}${url}`}
          alt={text}
          loading={isFirst ? undefined : 'lazy'}
          fetchPriority="low"
          onError={() => setFailed(url)}
        />
      </When>
    </div>
  );
}
