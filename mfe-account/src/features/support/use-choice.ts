import type { Licence } from '@aerodeck/module-kit/domain';
import { useEntryState } from '@aerodeck/module-kit';

/** Which of the eligible licences are ticked. At first: the one asked for, or else `likely`. */
export function useChoice(
  eligible: Licence[],
  licenceId: string | null,
  likely: Licence[] = [],
): [chosen: Licence[], choose: (ids: string[]) => void] {
  // Thousands of ids would not fit in an address, and mean nothing to anyone else.
  const [{ licenceIds }, keep] = useEntryState();
  const ids = licenceIds as string[] | undefined;
  const offered = (eligible.length === 1 ? eligible : likely).map(({ id }) => id);
  const ticked = new Set(ids ?? (licenceId ? [licenceId] : offered));
  return [eligible.filter(({ id }) => ticked.has(id)), (chosen) => keep({ licenceIds: chosen })];
}
