import { useHost } from '@aerodeck/module-kit';
import { useSessionStore } from '@aerodeck/module-kit/session';
import { Notice, Surface } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Settings } from '../features/security/settings';
import { configurationError } from '../session/identity-errors';
import { currentCustomer } from '../session/session';

export default function SecuritySettings(): ReactNode {
  const { identity } = useHost().settings;
  const status = useSessionStore((session) => session.status);
  const customer = useSessionStore(currentCustomer);
  return (
    <Surface>
      {status === 'unavailable' && <Notice tone="danger">{configurationError}</Notice>}
      {identity && customer && <Settings key={customer} identity={identity} />}
    </Surface>
  );
}
