import type { ResetPasswordOutput, SignInOutput } from 'aws-amplify/auth';
import { dayMs, type SignInStep } from '../forms/keep-step';

export type Answer = SignInOutput & ResetPasswordOutput;

/** The Authenticator can only reach a later screen by submitting one of its first forms. */
export interface Detour {
  form: 'signIn' | 'forgotPassword';
  values: { username: string; password?: string };
  /** What Cognito has answered already. Without it, Cognito is asked. */
  answer?: Answer;
}

// Amplify keeps a challenge through reloads for as long as Cognito does.
const challengeMs = 180_000;

export const stepLifetimes: Partial<Record<string, number>> = {
  confirmSignUp: dayMs,
  confirmResetPassword: dayMs,
  confirmSignIn: challengeMs,
  setupTotp: challengeMs,
  forceNewPassword: challengeMs,
};

const signInSteps: Partial<Record<string, string>> = {
  confirmSignUp: 'CONFIRM_SIGN_UP',
  setupTotp: 'CONTINUE_SIGN_IN_WITH_TOTP_SETUP',
  forceNewPassword: 'CONFIRM_SIGN_IN_WITH_NEW_PASSWORD_REQUIRED',
  SMS_MFA: 'CONFIRM_SIGN_IN_WITH_SMS_CODE',
  SOFTWARE_TOKEN_MFA: 'CONFIRM_SIGN_IN_WITH_TOTP_CODE',
  EMAIL_OTP: 'CONFIRM_SIGN_IN_WITH_EMAIL_CODE',
};

/** The way to a step that sends no new code. */
export function detourTo(step: SignInStep): Detour {
  const { route, username, delivery = {}, challengeName = '', sharedSecret } = step;
  const nextStep = {
    signInStep: signInSteps[route] ?? signInSteps[challengeName],
    resetPasswordStep: 'CONFIRM_RESET_PASSWORD_WITH_CODE',
    codeDeliveryDetails: delivery,
    totpSetupDetails: { sharedSecret },
    missingAttributes: step.missingAttributes,
  };
  const form = route === 'confirmResetPassword' ? 'forgotPassword' : 'signIn';
  return {
    form,
    values: { username },
    answer: { isSignedIn: false, isPasswordReset: false, nextStep } as Answer,
  };
}
