import { useState, type ReactNode } from 'react';
import { Button } from '../button';
import { Dialog } from '../dialog';
import { ShowFailure } from './use-unseen-failure';
import { Failure } from './failure';

/** Shows the failure of a change whose own dialog has gone. */
export function UnseenFailures({ children }: { children: ReactNode }): ReactNode {
  const [error, show] = useState<Error>();
  const close = (): void => show(undefined);
  return (
    <ShowFailure value={show}>
      {children}
      {error && (
        <Dialog
          title="Your change was not confirmed"
          actions={<Button onClick={close}>Back to the page</Button>}
          onClose={close}
        >
          <Failure error={error} />
        </Dialog>
      )}
    </ShowFailure>
  );
}
