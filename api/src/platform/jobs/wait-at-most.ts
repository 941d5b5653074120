/** Waits for the work, but no longer than that. It goes on afterwards, and its failure is ignored. */
export async function waitAtMost(ms: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise((resolve) => (timer = setTimeout(resolve, ms)));
  await Promise.race([Promise.allSettled([work]), timeout]);
  clearTimeout(timer);
}
