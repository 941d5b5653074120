import type { Licence } from '@aerodeck/shared-domain';
import { useState } from 'react';

/** Which of the eligible licences are ticked. At first, the one asked for or the only one. */
export function useChoice(
  eligible: Licence[],
  licenceId: string | null,
): [chosen: Licence[], choose: (ids: string[]) => void] {
  const [ids, choose] = useState<string[]>();
  const ticked = new Set(ids ?? [licenceId ?? (eligible.length === 1 && eligible[0]?.id)]);
  return [eligible.filter(({ id }) => ticked.has(id)), choose];
}
