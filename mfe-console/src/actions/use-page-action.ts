import { useState } from 'react';

export interface DialogEnds {
  /** Closes the dialog, and has the page say what was done. */
  onDone(outcome: string): void;
  onClose(): void;
}

interface PageAction<Action> {
  action?: Action;
  outcome?: string;
  open(action: Action): void;
  ends: DialogEnds;
}

/**
 * Keeps a dialog on the page and not in its row. It then outlives a row that the change removes,
 * and goes on meaning what it first showed when the rows are loaded again.
 */
export function usePageAction<Action>(): PageAction<Action> {
  const [state, setState] = useState<{ action?: Action; outcome?: string }>({});
  return {
    ...state,
    open: (action) => setState({ action }),
    ends: {
      // A slow change can end after its dialog was closed and another opened.
      onDone: (outcome) =>
        setState(({ action }) => (action === state.action ? { outcome } : { action, outcome })),
      onClose: () =>
        setState((now) => (now.action === state.action ? { outcome: now.outcome } : now)),
    },
  };
}
