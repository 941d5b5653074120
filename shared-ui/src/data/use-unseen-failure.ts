import { createContext, use, useEffect, useRef } from 'react';

export const ShowFailure = createContext<(error: Error) => void>(() => {});

/**
 * A dialog can be gone before it has shown why its change failed: closed, or taken off the page
 * with its licence. Give each failure to the returned function, and the page shows it in that case.
 */
export function useUnseenFailure(shown: Error | null): (error: Error) => void {
  const show = use(ShowFailure);
  const state = useRef<{ isGone?: boolean; unseen?: Error }>({});
  useEffect(() => {
    if (shown) state.current.unseen = undefined;
  }, [shown]);
  useEffect(() => {
    const { current } = state;
    current.isGone = false;
    return () => {
      current.isGone = true;
      if (current.unseen) show(current.unseen);
    };
  }, [show]);
  return (error) => {
    if (state.current.isGone) show(error);
    else state.current.unseen = error;
  };
}
