import { ApiError } from '@aerodeck/module-kit/request';
import { useSessionStore } from '@aerodeck/module-kit/session';
import { Button, Dialog, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

export function needsNewSignIn(error: Error | null): boolean {
  return error instanceof ApiError && error.code === 'sign-in-again';
}

interface SignInAgainProps {
  title: string;
  onLeave(): void;
  onClose(): void;
}

/** A refreshed token keeps the time of its sign-in, so only signing out and in again will do. */
export function SignInAgain({ title, onLeave, onClose }: SignInAgainProps): ReactNode {
  const signOut = useSessionStore((session) => session.signOut);
  const actions = (
    <>
      <Button variant="secondary" onClick={onClose}>
        Go back
      </Button>
      <Button
        onClick={() => {
          onLeave();
          void signOut();
        }}
      >
        Sign in again
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onClose={onClose}>
      <Notice tone="warning" title="Nothing has changed yet">
        This needs a sign-in from the last 15 minutes. Sign in again, and then repeat it on this
        page.
      </Notice>
    </Dialog>
  );
}
