import { classNames } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import styles from './scene.module.css';

interface SceneProps {
  label: string;
  backdrop: 'day' | 'dawn' | 'dusk' | 'desk';
  children: ReactNode;
}

/** The frame of a drawing. Backdrops are CSS, since an SVG gradient needs an id unique in the page. */
export function Scene({ label, backdrop, children }: SceneProps): ReactNode {
  return (
    <svg
      part="art"
      role="img"
      aria-label={label}
      viewBox="0 0 640 400"
      className={classNames(styles.scene, styles[backdrop])}
    >
      {children}
    </svg>
  );
}
