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
import { messageOf } from '../../session/identity-errors';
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
}

/** One address is one customer, whatever its letter case. */
function normaliseName(name: string): string {
  return name.includes('@') ? name.trim().toLowerCase() : name.trim();
}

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
      const attributes = { ...input.options?.userAttributes };
      if (attributes.email) attributes.email = normaliseName(attributes.email);
      const options = { ...input.options, userAttributes: attributes };
      const output = await send(signUp, { ...input, options });
      unconfirmed = { username: input.username, password: input.password };
      return output;
    },

    async handleSignIn(input) {
      const output = await send(signIn, input).catch(acceptExistingSignIn);
      const { nextStep } = output;
      const { username, password } = input;
      unconfirmed = nextStep.signInStep === 'CONFIRM_SIGN_UP' ? { username, password } : undefined;
      missingAttributes = ('missingAttributes' in nextStep && nextStep.missingAttributes) || [];
      return output;
    },

    // Amplify signs in by itself only within three minutes of a sign-up on the same page.
    async handleConfirmSignUp(input) {
      try {
        const output = await send(confirmSignUp, input);
        if (output.nextStep.signUpStep === 'DONE') noteConfirmed();
        return output;
      } catch (error) {
        if (!messageOf(error).endsWith('Current status is CONFIRMED')) throw error;
        noteConfirmed();
        return { isSignUpComplete: true, nextStep: { signUpStep: 'DONE' } };
      }
    },

    handleResendSignUpCode: (input) =>
      send(resendSignUpCode, input).catch((error: unknown) => {
        if (messageOf(error) === 'User is already confirmed.') noteConfirmed();
        throw error;
      }),

    handleConfirmSignIn: (input) => withTimeLimit(confirmSignIn(input)),
    handleForgotPassword: (input) => send(resetPassword, input),
    handleForgotPasswordSubmit: (input) => send(confirmResetPassword, input),
  };

  return {
    services,
    missingAttributes: () => missingAttributes,
    takeConfirmed() {
      const credentials = confirmed;
      confirmed = undefined;
      return credentials;
    },
  };
}

function send<Input extends { username: string }, Output>(
  call: (input: Input) => Promise<Output>,
  input: Input,
): Promise<Output> {
  setNotice(undefined);
  return withTimeLimit(call({ ...input, username: normaliseName(input.username) })).catch(
    (error: unknown) => {
      // Cognito words a password that breaks its pattern as a regular expression.
      if (!/Value.* at 'password' failed/.test(messageOf(error))) throw error;
      throw new Error('Invalid password format', { cause: error });
    },
  );
}

/** An earlier attempt may have succeeded after its time limit. */
function acceptExistingSignIn(error: unknown): SignInOutput {
  if (!(error instanceof Error) || error.name !== 'UserAlreadyAuthenticatedException') throw error;
  return { isSignedIn: true, nextStep: { signInStep: 'DONE' } };
}
