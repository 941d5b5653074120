import type { ReactNode } from 'react';
import styles from './badge.module.css';
import { classNames } from './class-names';
import { toneClass, type Tone } from './tone';

interface BadgeProps {
  tone?: Tone;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', children }: BadgeProps): ReactNode {
  return (
    <span part="badge" className={classNames(styles.badge, toneClass(tone))}>
      {children}
    </span>
  );
}
