import { layout } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

export function Version({ children }: { children: string }): ReactNode {
  return (
    <code translate="no" className={layout.key}>
      {children}
    </code>
  );
}
