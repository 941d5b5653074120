/** Does the work while no other tab of this origin does work of that name. */
export async function inTurn<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  // Pages on plain HTTP have no locks, and blocked storage refuses them.
  const locks = await navigator.locks?.query().then(
    () => navigator.locks,
    () => undefined,
  );
  return locks ? locks.request(name, work) : work();
}
