import { useSessionStore } from '@aerodeck/shared-domain/session';
import { emit } from '../emit';
import type { ElementsInUse } from './elements-in-use';

/** Tells who is signed in, when that is first known and whenever it changes. */
export function announceSession(elements: ElementsInUse): void {
  let announced: string | undefined;
  useSessionStore.subscribe(({ status, email }) => {
    if (status !== 'authenticated' && status !== 'unauthenticated') return;
    const signedIn = status === 'authenticated';
    const session = { signedIn, email: (signedIn && email) || null };
    if (JSON.stringify(session) === announced) return;
    announced = JSON.stringify(session);
    emit(elements.speaker(), 'aerodeck-session', session);
  });
}
