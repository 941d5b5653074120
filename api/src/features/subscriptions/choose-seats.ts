import type { SeatRequest } from '@aerodeck/shared-domain';
import type { Member } from '../../domain/subscriptions/plan-items';
import { badRequest, notFound } from '../../platform/http/problem';
import { refuse } from './refusals';

const held = ({ holderId }: Member): number => Number(holderId !== null);

/** Refuses a change whose preview was of other seats, holders or prices. */
export function checkShown(
  shown: SeatRequest & { fingerprint?: string },
  fingerprint: string,
  current: Member[],
): void {
  if (shown.fingerprint === undefined || shown.fingerprint === fingerprint) return;
  const named = new Set(shown.removeLicenceIds);
  // A second click, or a repeat after a lost reply, finds the first one's work.
  const isDone =
    current.length === shown.seats && !current.some(({ licenceId }) => named.has(licenceId));
  if (!isDone) throw refuse('plan-changed');
}

/** Students get their seats back first. */
export function chooseResumed(stopped: Member[], count: number): Member[] {
  return stopped.toSorted((a, b) => held(b) - held(a)).slice(0, count);
}

/** The order in which seats stop unless the owner chooses: unassigned, unactivated, newest. */
export function inStoppingOrder(current: Member[]): Member[] {
  const inUse = (seat: Member): number => 2 * held(seat) + Number(seat.hasDevice);
  return current.toReversed().sort((a, b) => inUse(a) - inUse(b));
}

export function chooseRemoved(current: Member[], count: number, named?: string[]): Set<Member> {
  if (count === 0) return new Set();
  if (!named) return new Set(inStoppingOrder(current).slice(0, count));
  const ids = new Set(named);
  const removed = current.filter(({ licenceId }) => ids.has(licenceId));
  if (removed.length < named.length) throw notFound('seat');
  if (removed.length !== count) throw badRequest('wrong-seat-count', `Choose ${count} to remove.`);
  return new Set(removed);
}
