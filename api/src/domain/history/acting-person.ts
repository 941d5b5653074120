import { AsyncLocalStorage } from 'node:async_hooks';

const current = new AsyncLocalStorage<() => string | undefined>();

/** Whatever the work records as done by a customer is put down to the person at this address. */
export function onBehalfOf<Result>(email: () => string | undefined, work: () => Result): Result {
  return current.run(email, work);
}

/** Nobody in a job, or in a request without a sign-in. */
export function actingPerson(): string | null {
  return current.getStore()?.() ?? null;
}
