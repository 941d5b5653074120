import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import styles from './button.module.css';
import { classNames } from './class-names';
import { Spinner } from './spinner';
import { useLink, type LinkProps } from './use-link';

interface Look {
  variant?: 'primary' | 'secondary' | 'danger' | 'link';
  size?: 'small' | 'medium' | 'large';
  className?: string;
}

interface ButtonProps extends ComponentProps<'button'>, Look {
  /** Shows a spinner and ignores clicks. Unlike `disabled`, it keeps the focus. */
  busy?: boolean;
}

function look({ variant = 'primary', size = 'medium', className }: Look): Record<string, string> {
  return {
    part: `button button-${variant}`,
    className: classNames(styles.button, styles[size], styles[variant], className),
  };
}

const ignore = (event: MouseEvent): void => event.preventDefault();

export function Button(props: ButtonProps): ReactNode {
  const { variant, size, className, busy = false, onClick, children, ...button } = props;
  return (
    <button
      type="button"
      aria-disabled={busy || undefined}
      {...look({ variant, size, className })}
      {...button}
      onClick={busy ? ignore : onClick}
    >
      {busy && <Spinner />}
      {children}
    </button>
  );
}

export function ButtonLink({ variant, size, className, ...link }: LinkProps & Look): ReactNode {
  return <a {...look({ variant, size, className })} {...useLink(link)} />;
}
