import { create } from 'zustand';

const key = 'aerodeck.steps';

/** `owner` is the `sub` of the customer whose step it is. A step of a sign-in has none. */
type Steps = Record<string, { step: unknown; until: number; owner?: string }>;

/** What the screens that wait for a code must know after a reload of this tab. Never a password. */
export const useKeptSteps = create<Steps>(() => {
  try {
    return { ...(JSON.parse(sessionStorage.getItem(key) ?? '{}') as Steps) };
  } catch {
    return {};
  }
});

useKeptSteps.subscribe((steps) => {
  try {
    sessionStorage.setItem(key, JSON.stringify(steps));
  } catch {
    // Without storage a step lasts as long as the page.
  }
});

export function retainSteps(isWanted: (kept: Steps[string]) => boolean): void {
  const steps = Object.entries(useKeptSteps.getState());
  useKeptSteps.setState(Object.fromEntries(steps.filter(([, kept]) => isWanted(kept))), true);
}
