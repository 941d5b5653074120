import { Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

export function IgnoredAddOns({ codes }: { codes: readonly string[] }): ReactNode {
  if (codes.length === 0) return null;
  return (
    <Notice tone="warning">
      Not offered for this product, and left out: {codes.map((code) => `“${code}”`).join(', ')}.
    </Notice>
  );
}
