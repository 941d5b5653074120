import { layout } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

interface KeyEndingsProps {
  endings: string[];
  /** How many licences there are, named or not. */
  of: number;
}

/** Tells apart two subscriptions for the same product. */
export function KeyEndings({ endings, of }: KeyEndingsProps): ReactNode {
  const named = endings.slice(0, Math.min(3, of || endings.length));
  if (named.length === 0) return null;
  return (
    <p className={layout.note}>
      {named.length === 1 ? 'Key' : 'Keys'} ending in <span translate="no">{named.join(', ')}</span>
      {of > named.length && ` and ${(of - named.length).toLocaleString('en')} more`}
    </p>
  );
}
