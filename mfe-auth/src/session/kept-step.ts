const key = 'aerodeck.sign-in-step';

/** A screen in the middle of a sign-in, with all that it takes to show it again. No password. */
export interface Step {
  route: string;
  username: string;
  /** When it is no longer worth showing. */
  until: number;
  delivery?: { destination?: string; deliveryMedium?: string };
  challengeName?: string;
  /** The key of an authenticator app that is being set up. */
  sharedSecret?: string;
  missingAttributes?: string[];
  /** The sign-up was begun earlier, with a password that this person may not know. */
  isOldSignUp?: boolean;
}

/** Keeps a step through reloads of this tab, or forgets it. */
export function keepStep(step: Step | undefined): void {
  try {
    if (step) sessionStorage.setItem(key, JSON.stringify(step));
    else sessionStorage.removeItem(key);
  } catch {
    // Without storage the step lasts as long as the page.
  }
}

export function keptStep(): Step | undefined {
  try {
    const step = JSON.parse(sessionStorage.getItem(key) ?? 'null') as Step | null;
    return step && step.until > Date.now() ? step : undefined;
  } catch {
    return undefined;
  }
}
