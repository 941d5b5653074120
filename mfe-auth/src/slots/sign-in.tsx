import type { Slots } from '@aerodeck/shared-domain/contract';
import { useSessionStore } from '@aerodeck/shared-domain/session';
import { Surface } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';
import { Widget } from '../features/sign-in/widget';

export default function SignIn(props: Slots['sign-in']): ReactNode {
  const isSignedIn = useSessionStore(({ status }) => status === 'authenticated');
  if (isSignedIn) return null;
  return (
    <Surface>
      <Widget {...props} />
    </Surface>
  );
}
