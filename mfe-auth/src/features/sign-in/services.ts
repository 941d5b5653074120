import {
  confirmResetPassword,
  confirmSignIn,
  confirmSignUp,
  resendSignUpCode,
  resetPassword,
  signUp,
  type ConfirmResetPasswordInput,
  type ConfirmSignInInput,
  type ConfirmSignUpInput,
  type SignInInput,
  type SignUpInput,
} from 'aws-amplify/auth';
import { messageOf } from '../../session/identity-errors';
import { isNamed, poolName, send, sendAsKnown, sendSignIn } from './call-pool';
import type { Flow } from './flow';
import { confirmBeforeReset, reopenSignUp } from './reopen-sign-up';
import { say } from './say';
import type { Answer } from './steps';

type Named = { username: string };

const isConfirmed = (error: unknown): boolean =>
  /already confirmed\.$|status is CONFIRMED$/.test(messageOf(error));

/** For an account that proves to be confirmed, the first refusal was the right one. */
const orRefusal =
  (refusal: unknown) =>
  (error: unknown): never => {
    throw isConfirmed(error) ? refusal : error;
  };

/** A taken username, or a second contact that is taken, is most likely someone else's. */
function isOwnContactTaken(username: string, error: unknown): boolean {
  const otherContact = username.includes('@') ? /phone/ : /email/;
  return (
    isNamed(error, 'UsernameExists') &&
    /^\+|@/.test(username) &&
    !otherContact.test(messageOf(error))
  );
}

/** The Authenticator's calls to Cognito, by its names for them. */
export function createServices(flow: Flow): Record<string, (input: never) => Promise<unknown>> {
  function takeAnswer(): Answer | undefined {
    const { answer } = flow;
    flow.answer = undefined;
    return answer;
  }

  /** Goes on with a password if the pool takes it, and otherwise shows nothing of the try. */
  async function tryPassword(username: string, password: string | undefined): Promise<boolean> {
    const output = password && (await sendSignIn({ username, password }).catch(() => undefined));
    if (!output || output.nextStep.signInStep === 'RESET_PASSWORD') return false;
    flow.detour = { form: 'signIn', values: { username }, answer: output as Answer };
    return true;
  }

  async function afterConfirming(username: string): Promise<void> {
    const { password } = flow;
    Object.assign(flow, { password: undefined, confirmed: username });
    if (flow.isOldSignUp) {
      // Anyone may have begun that sign-up, so its password must not stay unless it is known.
      if (!(await tryPassword(username, password)))
        flow.detour = { form: 'forgotPassword', values: { username } };
    } else if (password) flow.detour = { form: 'signIn', values: { username, password } };
    else say('accountConfirmed');
  }

  return {
    async handleSignUp({ username: typed, password, options }: SignUpInput) {
      const username = poolName(typed);
      Object.assign(flow, { password, isOldSignUp: false });
      // Amplify's own automatic sign-in lasts three minutes, and may use an earlier try's password.
      const input = { username, password, options: { ...options, autoSignIn: false } };
      try {
        const output = await send(signUp, input as SignUpInput);
        if (output.isSignUpComplete) await afterConfirming(username);
        return output;
      } catch (error) {
        if (!isOwnContactTaken(username, error)) throw error;
        const codeDeliveryDetails = await reopenSignUp(flow, username).catch(orRefusal(error));
        return { nextStep: { signUpStep: 'CONFIRM_SIGN_UP', codeDeliveryDetails } };
      }
    },

    async handleSignIn(input: SignInInput) {
      const answer = takeAnswer();
      const output = answer ?? (await sendSignIn(input));
      const { nextStep } = output;
      const isUnconfirmed = nextStep.signInStep === 'CONFIRM_SIGN_UP';
      flow.password = isUnconfirmed ? input.password : undefined;
      flow.missingAttributes =
        ('missingAttributes' in nextStep && nextStep.missingAttributes) || [];
      // The Authenticator now asks for a new code, which would replace the one in the inbox.
      if (isUnconfirmed) flow.answer = answer;
      if (!answer) flow.isOldSignUp = false;
      return output;
    },

    async handleConfirmSignUp(input: ConfirmSignUpInput) {
      await sendAsKnown(confirmSignUp, input).catch((error: unknown) => {
        if (!isConfirmed(error)) throw error;
      });
      await afterConfirming(input.username);
      return { nextStep: { signUpStep: 'DONE' } };
    },

    async handleResendSignUpCode(input: Named) {
      const answer = takeAnswer();
      if (answer) return answer;
      const word = flow.route === 'confirmSignUp' ? 'codeResent' : 'neverConfirmed';
      const delivery = await sendAsKnown(resendSignUpCode, input).catch(async (error: unknown) => {
        if (isConfirmed(error)) await afterConfirming(input.username);
        throw error;
      });
      say(word);
      return delivery;
    },

    handleConfirmSignIn: (input: ConfirmSignInInput) => send(confirmSignIn, input),

    async handleForgotPassword({ username }: Named) {
      const answer = takeAnswer();
      if (answer) return answer;
      try {
        const output = await sendAsKnown(resetPassword, { username });
        if (flow.route === 'confirmResetPassword') say('codeResent');
        else if (flow.isOldSignUp) say('choosePassword');
        flow.isOldSignUp = false;
        return output;
      } catch (error) {
        if (!messageOf(error).includes('no registered/verified')) throw error;
        return (await confirmBeforeReset(flow, username).catch(orRefusal(error))).answer;
      }
    },

    async handleForgotPasswordSubmit(input: ConfirmResetPasswordInput) {
      try {
        await sendAsKnown(confirmResetPassword, input);
        say('passwordChanged');
      } catch (error) {
        // The code may have been used up by a try whose reply was lost.
        const isUsed = isNamed(error, 'ExpiredCode');
        if (!isUsed || !(await tryPassword(input.username, input.newPassword))) throw error;
      }
    },
  };
}
