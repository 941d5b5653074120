import type { ComponentProps, ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './surface.module.css';

/** The root of whatever a module or the shell renders: tokens, type and a size container. */
export function Surface({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div part="surface" {...rest} className={classNames(styles.surface, className)} />;
}
