import { resendSignUpCode, type ResendSignUpCodeOutput } from 'aws-amplify/auth';
import { sendAsKnown } from './call-pool';
import type { Flow } from './flow';
import { say } from './say';
import { detourTo, type Detour } from './steps';

/**
 * Cognito neither repeats nor resets an unconfirmed sign-up. It can only be finished. A pool that
 * hides its users also answers for a confirmed or unknown address, so the notice promises nothing.
 */
export async function reopenSignUp(flow: Flow, username: string): Promise<ResendSignUpCodeOutput> {
  const delivery = await sendAsKnown(resendSignUpCode, { username });
  flow.isOldSignUp = true;
  say('maybeUnconfirmed');
  return delivery;
}

/** Leaves a reset for the sign-up's code. The reset is taken up again after it. */
export async function confirmBeforeReset(flow: Flow, username: string): Promise<Detour> {
  const delivery = await reopenSignUp(flow, username);
  flow.password = undefined;
  flow.detour = detourTo({ route: 'confirmSignUp', username, delivery });
  return flow.detour;
}
