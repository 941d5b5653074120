const size = 1000;

/** Repeats a change to so many rows until few are left, so that none is locked for long. */
export async function repeatBatches(
  closing: AbortSignal,
  change: (size: number) => Promise<{ numAffectedRows?: bigint }>,
): Promise<void> {
  while (!closing.aborted && Number((await change(size)).numAffectedRows) === size);
}
