import { retainSteps, useKeptSteps } from '../../session/kept-steps';
import { currentCustomer } from '../../session/session';

/** A screen in the middle of a sign-in, with all that it takes to show it again. */
export interface SignInStep {
  route: string;
  username: string;
  delivery?: { destination?: string; deliveryMedium?: string };
  challengeName?: string;
  /** The key of an authenticator app that is being set up. */
  sharedSecret?: string;
  missingAttributes?: string[];
  /** The sign-up was begun earlier, with a password that this person may not know. */
  isOldSignUp?: boolean;
}

/** A code has gone `to` an address or number, while the account had the one in `from`. */
interface ContactStep {
  from?: string;
  to: string;
}

interface Steps {
  signIn: SignInStep;
  email: ContactStep;
  phone_number: ContactStep;
  app: { secret: string; qrCode: string };
}

export const hourMs = 3_600_000;
export const dayMs = 24 * hourMs;

// Only as the page loads, so that no step goes from under the customer's hands.
retainSteps(({ until }) => until > Date.now());

/** Keeps a step through reloads of this tab. Without a lifetime, it ends with the page. */
export function keepStep<Name extends keyof Steps>(
  name: Name,
  step: Steps[Name] | undefined,
  { owner, forMs = 0 }: { owner?: string; forMs?: number } = {},
): void {
  useKeptSteps.setState({ [name]: { step, owner, until: Date.now() + forMs } });
}

/** A step of the signed-in customer. A late answer may have left one of the customer before. */
export function useKeptStep<Name extends keyof Steps>(name: Name): Steps[Name] | undefined {
  const kept = useKeptSteps((steps) => steps[name]);
  return kept?.owner === currentCustomer() ? (kept?.step as Steps[Name] | undefined) : undefined;
}

/** The step of a sign-in, and how much longer it is worth showing. */
export function keptSignIn(): { step?: SignInStep; leftMs: number } {
  const { step, until = 0 } = useKeptSteps.getState().signIn ?? {};
  const leftMs = until - Date.now();
  return { step: leftMs > 0 ? (step as SignInStep | undefined) : undefined, leftMs };
}
