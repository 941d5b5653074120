/** Does the work while no other tab of this origin does work of that name. */
export async function inTurn<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  const waiting = new AbortController();
  const { signal } = waiting;
  let back: Promise<unknown> | undefined;
  let hasBegun = false;
  // Firefox never frees a lock that it grants to a page which it has just put away for Back.
  function withdraw(): void {
    back = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
    waiting.abort();
  }
  addEventListener('pagehide', withdraw, { signal });
  try {
    return await navigator.locks.request(name, { signal }, () => {
      hasBegun = true;
      return work();
    });
  } catch (error) {
    if (hasBegun) throw error;
    // Unless it was withdrawn, this is plain HTTP, which has no locks, or blocked storage.
    return back ? back.then(() => inTurn(name, work)) : work();
  } finally {
    waiting.abort();
  }
}
