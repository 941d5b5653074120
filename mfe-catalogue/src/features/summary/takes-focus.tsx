import type { ReactNode } from 'react';

const focus = (element: HTMLElement | null): void => element?.focus();

/** For what appears in place of the control that was pressed. */
export function TakesFocus({ children }: { children: ReactNode }): ReactNode {
  return (
    <div ref={focus} tabIndex={-1}>
      {children}
    </div>
  );
}
