import {
  notifyManager,
  useMutation,
  useQueryClient,
  type UseMutationResult,
} from '@tanstack/react-query';
import { useRequest, type SignedRequest } from './use-request';
import { useUnseenFailure } from './use-unseen-failure';

// With the library's timer, the second click of a double click can come before the button is busy.
notifyManager.setScheduler(queueMicrotask);

/**
 * Changes data on the server, and stays pending until the page shows the result. It reloads after
 * a failure too: a refusal often means that the page was out of date, and a call that timed out
 * may have gone through.
 */
export function useChange<Answer, Input = void>(
  change: (request: SignedRequest, input: Input) => Promise<Answer>,
  onDone?: (answer: Answer) => void,
): UseMutationResult<Answer, Error, Input> {
  const request = useRequest();
  const cache = useQueryClient();
  const mutation = useMutation({
    mutationFn: (input: Input) => change(request, input),
    async onSettled(answer, error): Promise<void> {
      if (error) ensureSeen(error);
      await cache.invalidateQueries();
      if (!error) onDone?.(answer as Answer);
    },
  });
  const ensureSeen = useUnseenFailure(mutation.error);
  return mutation;
}
