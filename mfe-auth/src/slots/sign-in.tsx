import type { Slots } from '@aerodeck/module-kit';
import { useSessionStore } from '@aerodeck/module-kit/session';
import { Surface } from '@aerodeck/module-kit/ui';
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
