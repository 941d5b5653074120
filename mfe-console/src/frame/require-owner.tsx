import { Link } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { ConsolePage } from './console-page';
import { useStaff } from './use-staff';

export function RequireOwner({ children }: { children: ReactNode }): ReactNode {
  if (useStaff().role === 'owner') return children;
  return (
    <ConsolePage title="This page is for owners">
      <p>
        Your role is support. Ask an owner, or <Link to="/console">find a customer</Link>.
      </p>
    </ConsolePage>
  );
}
