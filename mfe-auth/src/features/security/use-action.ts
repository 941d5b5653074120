import { useState } from 'react';
import { asCustomer } from '../../session/session';
import { explainFailure, needsSignIn } from './explain-failure';

export interface Action {
  busy: boolean;
  error?: string;
  /** The error goes away with a fresh sign-in. */
  needsSignIn?: boolean;
  success?: string;
  /** Runs calls to Cognito. They may end with a sentence that says what was done. */
  run(calls: () => Promise<string | void>): void;
}

export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false });
  return {
    ...state,
    run(calls) {
      if (state.busy) return;
      setState({ busy: true });
      asCustomer(calls).then(
        (success) => setState({ busy: false, success: success ?? undefined }),
        (error: unknown) =>
          setState({ busy: false, error: explainFailure(error), needsSignIn: needsSignIn(error) }),
      );
    },
  };
}
