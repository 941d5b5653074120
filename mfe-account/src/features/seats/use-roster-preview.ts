import { useRequest } from '@aerodeck/module-kit/data';
import type { RosterPreview, RosterRequest } from '@aerodeck/module-kit/domain';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { readRoster } from './read-roster';

export type RosterChoices = Pick<RosterRequest, 'sheet' | 'encoding' | 'columns'>;

export interface RosterPreviewing {
  /** The last answer, which stays in view while the next is on its way. */
  data: RosterPreview | undefined;
  choices: RosterChoices;
  /** Whether the answer is that for the present choices. */
  isCurrent: boolean;
  isPending: boolean;
  error: Error | null;
  read(choices?: RosterChoices): void;
  /** Drops the answer, and any that is on its way. The choices stay. */
  close(): void;
  /** For another roster, which the choices were not made for. */
  reset(): void;
}

export function useRosterPreview(
  target: Pick<RosterRequest, 'product' | 'className' | 'end'>,
  source: string | File,
): RosterPreviewing {
  const request = useRequest();
  const [data, setData] = useState<RosterPreview>();
  const [choices, setChoices] = useState<RosterChoices>({});
  const preview = useMutation({
    mutationFn: async (chosen: RosterChoices) =>
      request('POST /api/seat-assignments/preview', {
        body: { ...target, roster: await readRoster(source), ...chosen, canChoose: true },
      }),
  });
  function close(): void {
    preview.reset();
    setData(undefined);
  }
  return {
    data,
    choices,
    isCurrent: preview.data === data && preview.variables === choices,
    isPending: preview.isPending,
    error: preview.error,
    read(next = choices) {
      setChoices(next);
      // Unlike the hook's own callback, this one is not called for a request that was overtaken.
      preview.mutate(next, { onSuccess: (answer) => setData(answer) });
    },
    close,
    reset() {
      close();
      setChoices({});
    },
  };
}
