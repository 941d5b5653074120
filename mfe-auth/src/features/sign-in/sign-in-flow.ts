import { displayAddress, readKnownAddress } from '@aerodeck/module-kit/readers';
import {
  confirmResetPassword,
  confirmSignIn,
  confirmSignUp,
  resendSignUpCode,
  resetPassword,
  signIn,
  signUp,
  type ConfirmResetPasswordInput,
  type ConfirmSignInInput,
  type ConfirmSignInOutput,
  type ConfirmSignUpInput,
  type ConfirmSignUpOutput,
  type ResendSignUpCodeInput,
  type ResendSignUpCodeOutput,
  type ResetPasswordInput,
  type ResetPasswordOutput,
  type SignInInput,
  type SignInOutput,
  type SignUpInput,
  type SignUpOutput,
} from 'aws-amplify/auth';
import { isExplainedRefusal, messageOf } from '../../session/identity-errors';
import { setNotice } from '../../session/notice-store';
import { withTimeLimit } from '../../session/time-limit';

interface Credentials {
  username: string;
  password?: string;
}

/** The Authenticator's calls to Cognito, and what one step must remember for the next. */
export interface SignInFlow {
  services: {
    handleSignUp(input: SignUpInput): Promise<SignUpOutput>;
    handleSignIn(input: SignInInput): Promise<SignInOutput>;
    handleConfirmSignUp(input: ConfirmSignUpInput): Promise<ConfirmSignUpOutput>;
    handleResendSignUpCode(input: ResendSignUpCodeInput): Promise<ResendSignUpCodeOutput>;
    handleConfirmSignIn(input: ConfirmSignInInput): Promise<ConfirmSignInOutput>;
    handleForgotPassword(input: ResetPasswordInput): Promise<ResetPasswordOutput>;
    handleForgotPasswordSubmit(input: ConfirmResetPasswordInput): Promise<void>;
  };
  /** The credentials of an account that has just been confirmed but not signed in. Given once. */
  takeConfirmed(): Credentials | undefined;
  /** The attributes that Cognito wants along with a forced new password. */
  missingAttributes(): string[];
  /** Whether an error's message is the pool's own reason for a refusal. */
  isRefusal(message: string): boolean;
}

// The Authenticator keeps only an error's message, which does not say where it came from.
const refusals = new Set<string>();

export function createSignInFlow(): SignInFlow {
  let unconfirmed: Credentials | undefined;
  let confirmed: Credentials | undefined;
  let missingAttributes: string[] = [];

  function noteConfirmed(): void {
    confirmed = unconfirmed;
    unconfirmed = undefined;
  }

  const services: SignInFlow['services'] = {
    async handleSignUp(input) {
      const output = await send(signUp, { ...input, username: poolName(input.username) });
      unconfirmed = { username: input.username, password: input.password };
      return output;
    },

    async handleSignIn(input) {
      const output = await sendAsKnown(signIn, input).catch(acceptExistingSignIn);
      const { nextStep } = output;
      const { username, password } = input;
      unconfirmed = nextStep.signInStep === 'CONFIRM_SIGN_UP' ? { username, password } : undefined;
      missingAttributes = ('missingAttributes' in nextStep && nextStep.missingAttributes) || [];
      return output;
    },

    // Amplify signs in by itself only within three minutes of a sign-up on the same page.
    async handleConfirmSignUp(input) {
      try {
        const output = await sendAsKnown(confirmSignUp, input);
        if (output.nextStep.signUpStep === 'DONE') noteConfirmed();
        return output;
      } catch (error) {
        if (!messageOf(error).endsWith('Current status is CONFIRMED')) throw error;
        noteConfirmed();
        return { isSignUpComplete: true, nextStep: { signUpStep: 'DONE' } };
      }
    },

    handleResendSignUpCode: (input) =>
      sendAsKnown(resendSignUpCode, input).catch((error: unknown) => {
        if (messageOf(error) === 'User is already confirmed.') noteConfirmed();
        throw error;
      }),

    handleConfirmSignIn: (input) => send(confirmSignIn, input),
    handleForgotPassword: (input) => sendAsKnown(resetPassword, input),
    handleForgotPasswordSubmit: (input) => sendAsKnown(confirmResetPassword, input),
  };

  return {
    services,
    missingAttributes: () => missingAttributes,
    isRefusal: (message) => refusals.has(message),
    takeConfirmed() {
      const credentials = confirmed;
      confirmed = undefined;
      return credentials;
    },
  };
}

function send<Input, Output>(
  call: (input: Input) => Promise<Output>,
  input: Input,
): Promise<Output> {
  setNotice(undefined);
  return withTimeLimit(call(input)).catch((error: unknown) => {
    if (isExplainedRefusal(error)) refusals.add(messageOf(error));
    throw error;
  });
}

const unknownUser = /^(UserNotFound|NotAuthorized)Exception$/;

/**
 * One address is one customer, however it is typed. The pool may also hold an address with its
 * domain in Unicode, so that spelling is tried when it does not seem to know the `xn--` one.
 */
async function sendAsKnown<Input extends { username: string }, Output>(
  call: (input: Input) => Promise<Output>,
  input: Input,
): Promise<Output> {
  const username = poolName(input.username);
  try {
    return await send(call, { ...input, username });
  } catch (error) {
    const unicode = username.includes('@') ? displayAddress(username) : username;
    if (unicode === username || !(error instanceof Error && unknownUser.test(error.name)))
      throw error;
    return send(call, { ...input, username: unicode }).catch((second: unknown) => {
      throw error.name === 'UserNotFoundException' ? second : error;
    });
  }
}

function poolName(typed: string): string {
  return /[@＠]/.test(typed) ? readKnownAddress(typed) : typed.trim();
}

/** An earlier attempt may have succeeded after its time limit. */
function acceptExistingSignIn(error: unknown): SignInOutput {
  if (!(error instanceof Error) || error.name !== 'UserAlreadyAuthenticatedException') throw error;
  return { isSignedIn: true, nextStep: { signInStep: 'DONE' } };
}
