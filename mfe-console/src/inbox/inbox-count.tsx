import { Badge, VisuallyHidden } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { useInbox } from './use-inbox';

export function InboxCount(): ReactNode {
  const { data: lists = [] } = useInbox();
  const waiting = lists.reduce((sum, { count }) => sum + count, 0);
  if (waiting === 0) return null;
  return (
    <Badge tone="warning">
      {waiting.toLocaleString('en')}
      <VisuallyHidden> waiting</VisuallyHidden>
    </Badge>
  );
}
