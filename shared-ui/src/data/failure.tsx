import { ApiError } from '@aerodeck/shared-domain/request';
import { useSessionStore } from '@aerodeck/shared-domain/session';
import type { ReactNode } from 'react';
import { Button } from '../button';
import { Notice } from '../notice';
import { isUnauthorised } from './use-request';

interface FailureProps {
  error: Error | null;
  title?: string;
  onRetry?(): void;
}

/** A failed call with its way out, or nothing when there is no error. */
export function Failure({ error, title, onRetry }: FailureProps): ReactNode {
  const signOut = useSessionStore((session) => session.signOut);
  if (!error) return null;
  const [label, act] = isUnauthorised(error) ? ['Sign in again', signOut] : ['Try again', onRetry];
  const action = act && (
    <Button variant="secondary" size="small" onClick={() => act()}>
      {label}
    </Button>
  );
  return (
    <Notice tone="danger" title={title} action={action}>
      {error instanceof ApiError ? error.message : 'Something went wrong. Please try again.'}
    </Notice>
  );
}
