import { useSessionStore } from '@aerodeck/shared-domain/session';
import { stored } from '../storage/stored';

const store = stored('aerodeck.signed-out', ({ at }) => (typeof at === 'number' ? at : 0));

/** When someone last signed out in this browser. What was begun before may be another person's. */
export function lastSignOut(): number {
  return store.read();
}

/**
 * The shell calls this, since a customer can sign out on a page of any module. A change of address
 * counts too: what was begun with the old one must not be resumed.
 */
export function recordSignOuts(): void {
  useSessionStore.subscribe(({ status, email }, before) => {
    if (
      before.status === 'authenticated' &&
      (status === 'unauthenticated' || email !== before.email)
    ) {
      store.write({ format: 1, at: Date.now() });
    }
  });
}
