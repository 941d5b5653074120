import { Link } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { ConsolePage } from './console-page';

export function NotFound(): ReactNode {
  return (
    <ConsolePage title="Page not found">
      <p>
        The console has no such page. Check the address, or{' '}
        <Link to="/console">find a customer</Link>.
      </p>
    </ConsolePage>
  );
}
