import type { ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './notice.module.css';
import { toneClass, type Tone } from './tone';

interface NoticeProps {
  tone?: Tone;
  title?: ReactNode;
  /** A button or link that says what to do next. */
  action?: ReactNode;
  children?: ReactNode;
}

export function Notice({ tone = 'info', title, action, children }: NoticeProps): ReactNode {
  return (
    <div
      part="notice"
      role={tone === 'danger' ? 'alert' : 'status'}
      className={classNames(styles.notice, toneClass(tone))}
    >
      <div className={styles.text}>
        {title && <strong className={styles.title}>{title}</strong>}
        {children && <div>{children}</div>}
      </div>
      {action}
    </div>
  );
}
