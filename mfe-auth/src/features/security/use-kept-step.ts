import { useSessionStore } from '@aerodeck/module-kit/session';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { currentCustomer } from '../../session/session';

type Steps = Record<string, { step: unknown; until: number }>;

const live = (steps: unknown): Steps =>
  Object.fromEntries(
    Object.entries((steps ?? {}) as Steps).filter(
      ([, { step, until }]) => step && until > Date.now(),
    ),
  );

// Outside React, because the page is built anew when the session's address changes.
const useSteps = create<Steps>()(
  persist(() => ({}), {
    name: 'aerodeck.security-steps',
    storage: createJSONStorage(() => sessionStorage),
    partialize: live,
    merge: live,
  }),
);

useSessionStore.subscribe(({ status }) => {
  if (status === 'unauthenticated') useSteps.setState({}, true);
});

const keyOf = (name: string): string => `${currentCustomer()} ${name}`;

/** Keeps a step through reloads of this tab for so many hours. With none, it ends with the page. */
export function keepStep(name: string, step: unknown, hours = 0): void {
  useSteps.setState({ [keyOf(name)]: { step, until: Date.now() + hours * 3_600_000 } });
}

/** What a screen that waits for a code has to know. */
export function useKeptStep<Step>(name: string): Step | undefined {
  return useSteps((steps) => steps[keyOf(name)]?.step as Step | undefined);
}
