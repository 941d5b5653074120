import { Slot, useSession } from '@aerodeck/shared-domain/contract';
import { Button, Notice, Surface } from '@aerodeck/shared-ui';
import { useEffect, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';

/** Held while the widget fetches its language. */
const widgetHeight = 420;

/** The auth module's widget, and after it, who is signed in. */
export function SignInView({ onReady }: { onReady(): void }): ReactNode {
  const { status, email, signOut } = useSession();
  const view = useSearchParams()[0].get('view') === 'signUp' ? 'signUp' : 'signIn';
  useEffect(() => {
    if (status !== 'configuring') onReady();
  }, [status, onReady]);

  const leave = (
    <Button variant="secondary" onClick={() => void signOut()}>
      Sign out
    </Button>
  );
  return status === 'authenticated' ? (
    <Surface>
      <Notice tone="success" action={leave}>
        Signed in as {email}.
      </Notice>
    </Surface>
  ) : (
    <Surface style={{ minHeight: widgetHeight }}>
      <Slot name="sign-in" key={view} initialView={view} />
    </Surface>
  );
}
