import type { MethodName, Mount } from '../protocol';

/** Calls wait for the host in the order in which they were made. */
export async function callHost(
  loadHost: () => Promise<Mount>,
  element: HTMLElement,
  name: MethodName,
  argument: unknown,
): Promise<unknown> {
  const fail = (message: string, cause?: unknown): never => {
    throw Object.assign(new Error(message, { cause }), { code: 'unavailable' });
  };
  // The caller may use the object again while the host loads.
  const given = argument && typeof argument === 'object' ? { ...argument } : argument;
  const { methods } = await loadHost().catch((cause: unknown) =>
    fail('The shop could not be reached.', cause),
  );
  return (methods?.[name] ?? fail(`The shop's release has no ${name}().`))(element, given);
}

/** A buyer may be back from paying, which an element must tell even if it is never seen. */
export async function watchForPurchase(
  loadHost: () => Promise<Mount>,
  element: HTMLElement,
): Promise<void> {
  try {
    const text = localStorage.getItem('aerodeck.hand-offs') ?? '{}';
    const { openUntil = 0 } = JSON.parse(text) as { openUntil?: number };
    if (openUntil > Date.now()) (await loadHost()).watch?.(element);
  } catch {
    // With no storage there is nothing to follow. With no shop, the next visit asks again.
  }
}
