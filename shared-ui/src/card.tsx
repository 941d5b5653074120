import type { HTMLAttributes, ReactNode } from 'react';
import styles from './card.module.css';
import { classNames } from './class-names';

interface CardProps extends HTMLAttributes<HTMLElement> {
  as?: 'div' | 'section' | 'article' | 'li';
}

/** A bordered box, whose children are stacked with even gaps. */
export function Card({ as: Tag = 'div', className, ...rest }: CardProps): ReactNode {
  return <Tag part="card" {...rest} className={classNames(styles.card, className)} />;
}
