import { useSessionStore } from '@aerodeck/shared-domain/session';
import { useEffect, useSyncExternalStore } from 'react';
import { stored } from '../storage/stored';

interface Choice {
  person: unknown;
  id: string | undefined;
}

const parse = ({ person, id }: Record<string, unknown>): Choice => ({
  person,
  id: typeof id === 'string' && /^[\da-f-]{36}$/.test(id) ? id : undefined,
});

const ofTab = stored('aerodeck.account', parse, 'tab');
/** What a new tab starts with. */
const latest = stored('aerodeck.latest-account', parse);

/** Tells one person's choice from the next one's, without leaving their address in the browser. */
function personNow(): number | undefined {
  const { status, email } = useSessionStore.getState();
  if (status !== 'authenticated' || !email) return undefined;
  return [...email].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 0);
}

/** The account that this tab acts on, where that is not the person's own. */
export function chosenAccountId(): string | undefined {
  const person = personNow();
  if (person === undefined) return undefined;
  return [ofTab.read(), latest.read()].find((choice) => choice.person === person)?.id;
}

/** Without an id, the person's own. Other open tabs stay on theirs. */
export function chooseAccount(id: string | undefined): void {
  const choice = { format: 1, person: personNow(), id };
  latest.write(choice);
  ofTab.write(choice);
}

export function useChosenAccountId(): string | undefined {
  const person = useSessionStore(personNow);
  const id = useSyncExternalStore(ofTab.subscribe, chosenAccountId, () => undefined);
  useEffect(() => {
    // From here on, a choice in another tab does not reach this one.
    if (person === undefined || ofTab.read().person === person) return;
    ofTab.write({ format: 1, person, id: chosenAccountId() });
  }, [person]);
  return id;
}

/** For `request`: makes a customer route act on that account. */
export function accountHeaders(id: string | undefined): Record<string, string> {
  return id ? { 'aerodeck-account': id } : {};
}
